package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A key or gesture and what it does. The key's name follows the bindings, so it is always the real one. */
public record Hint(ObservableValue<String> input, String meaning, List<KeyControl> controls) {

    public Hint(ObservableValue<String> input, String meaning) {
        this(input, meaning, List.of());
    }

    public static Hint of(Look look, String meaningKey, KeyControl... controls) {
        return of(look, meaningKey, List.of(controls));
    }

    public static Hint of(Look look, String meaningKey, List<KeyControl> controls) {
        return new Hint(look.bindings().live(() -> look.keyNames(controls)), look.text(meaningKey), controls);
    }

    /** Creates a hint for a mouse gesture. The gesture's key is usually one of the shared {@code mouse.*} texts. */
    public static Hint mouse(Look look, String meaningKey, String gestureKey) {
        return new Hint(new SimpleStringProperty(look.text(gestureKey)), look.text(meaningKey));
    }

    /** Creates the bar of hints for the bottom of a screen. */
    public static HBox bar(List<Hint> hints) {
        HBox bar = Boxes.styled(Boxes.row(Boxes.MARGIN), "bar");
        hints.forEach(
                hint -> bar.getChildren().add(Boxes.row(Boxes.GAP, hint.keycap(), Type.NOTE.label(hint.meaning))));
        return bar;
    }

    /** Creates a bar of hints that wraps, for a narrow space. */
    public static FlowPane lines(List<Hint> hints) {
        FlowPane lines = Boxes.styled(new FlowPane(Boxes.WIDE, Boxes.TIGHT), "wrapped-bar");
        lines.getChildren().setAll(List.copyOf(bar(hints).getChildren()));
        return lines;
    }

    /** Creates a bar of hints at the UI scale. Above 100%, it adds the keys that scroll. */
    public static Region scaledBar(Look look, List<Hint> hints) {
        List<Hint> all = new ArrayList<>(hints);
        if (look.zoom() > 1) {
            all.add(scrolling(look));
        }
        return ZoomPane.wrapping(look, bar(all));
    }

    public static Hint scrolling(Look look) {
        return of(look, "hint.look", KeyControl.LOOK_UP, KeyControl.LOOK_DOWN);
    }

    public Label keycap() {
        Label cap = Boxes.unsqueezed(Boxes.styled(new Label(), "keycap"));
        cap.textProperty().bind(input);
        return cap;
    }
}
