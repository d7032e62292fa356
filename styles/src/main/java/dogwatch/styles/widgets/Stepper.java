package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;

/** A control that shows one choice from a long list, between two buttons that step through the list. */
public final class Stepper<T> extends HBox {
    private final List<T> choices;
    private final ObjectProperty<T> chosen;
    private final Label value;

    /** The buttons' ids are the stepper's with "-previous" and "-next". */
    public Stepper(Look look, String id, List<T> choices, Function<T, String> words, ObjectProperty<T> chosen) {
        super(Boxes.TIGHT);
        this.choices = List.copyOf(choices);
        this.chosen = chosen;
        value = Boxes.growing(Type.BODY.label(""));
        value.setAlignment(Pos.CENTER);
        value.setPrefWidth(0);
        chosen.subscribe(choice -> value.setText(words.apply(choice)));
        setId(id);
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(button(look, id, "previous", "<", -1), value, button(look, id, "next", ">", 1));
        Boxes.growing(this);
        VBox.setVgrow(this, Priority.NEVER);
    }

    /** Lets a long choice, such as an author's title, take more lines. */
    public Stepper<T> wrapping() {
        value.setWrapText(true);
        value.setTextAlignment(TextAlignment.CENTER);
        value.setMinHeight(USE_PREF_SIZE);
        return this;
    }

    private Button button(Look look, String id, String name, String sign, int step) {
        Button button = Buttons.plain(
                look,
                id + "-" + name,
                sign,
                () -> chosen.set(choices.get(Math.floorMod(choices.indexOf(chosen.get()) + step, choices.size()))));
        button.setAccessibleText(look.text("stepper." + name));
        return Boxes.unsqueezed(button);
    }
}
