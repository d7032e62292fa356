package dogwatch.styles.widgets;

import java.util.function.Predicate;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;

/** Boxes for typed text. */
public final class Fields {
    private Fields() {}

    /** It takes no more than the given number of characters. */
    public static TextField text(String id, String prompt, int longest) {
        return field(id, prompt, typed -> typed.length() <= longest);
    }

    public static TextField digits(String id, String prompt, int longest) {
        return field(id, prompt, typed -> typed.length() <= longest && typed.matches("[0-9]*"));
    }

    private static TextField field(String id, String prompt, Predicate<String> allowed) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setTextFormatter(
                new TextFormatter<String>(change -> allowed.test(change.getControlNewText()) ? change : null));
        // The stock menu does not wear the theme, and its window would count as a loss of focus.
        field.setContextMenu(new ContextMenu());
        return field;
    }
}
