package dogwatch.styles.widgets;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Predicate;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;

/** Creates text fields. */
public final class Fields {
    private static final int SEED_DIGITS = 15;

    private Fields() {}

    /** Creates a field that accepts at most the given number of characters. */
    public static TextField text(String id, String prompt, int longest) {
        return field(id, prompt, typed -> typed.length() <= longest);
    }

    /** Creates a field for an optional numeric seed. */
    public static TextField seed(String id, String prompt) {
        return field(id, prompt, typed -> typed.length() <= SEED_DIGITS && typed.matches("[0-9]*"));
    }

    /** Creates a field for a number, which may be negative and have a decimal point. */
    public static TextField number(String id, String name, int longest) {
        TextField field = field(id, "", typed -> typed.length() <= longest && typed.matches("-?[0-9]*\\.?[0-9]*"));
        field.setAccessibleText(name);
        return field;
    }

    /** Returns the number in such a field, or empty while it has no digit. */
    public static OptionalDouble numberIn(TextField field) {
        return field.getText().matches(".*[0-9].*")
                ? OptionalDouble.of(Double.parseDouble(field.getText()))
                : OptionalDouble.empty();
    }

    public static OptionalLong seedIn(TextField field) {
        return field.getText().isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(field.getText()));
    }

    private static TextField field(String id, String prompt, Predicate<String> allowed) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setTextFormatter(
                new TextFormatter<String>(change -> allowed.test(change.getControlNewText()) ? change : null));
        // The default context menu is not themed, and its window would count as a loss of focus.
        field.setContextMenu(new ContextMenu());
        return field;
    }
}
