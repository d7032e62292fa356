package dogwatch.styles.widgets;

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
