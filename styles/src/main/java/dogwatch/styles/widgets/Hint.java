package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A key or gesture and what it does. The key's name comes from the bindings, so it is always the real one. */
public record Hint(String input, String meaning) {
    public static Hint of(Look look, String meaningKey, KeyControl... controls) {
        return of(look, meaningKey, List.of(controls));
    }

    public static Hint of(Look look, String meaningKey, List<KeyControl> controls) {
        return new Hint(look.bindings().name(controls, look.texts()), look.text(meaningKey));
    }

    /** The gesture is one of the shared {@code mouse.*} texts. */
    public static Hint mouse(Look look, String meaningKey, String gestureKey) {
        return new Hint(look.text(gestureKey), look.text(meaningKey));
    }

    /** The bar along the foot of a screen. */
    public static HBox bar(List<Hint> hints) {
        HBox bar = Boxes.styled(Boxes.row(Boxes.MARGIN), "bar");
        hints.forEach(
                hint -> bar.getChildren().add(Boxes.row(Boxes.GAP, hint.keycap(), Type.NOTE.label(hint.meaning))));
        return bar;
    }

    public Label keycap() {
        return Boxes.unsqueezed(Boxes.styled(new Label(input), "keycap"));
    }
}
