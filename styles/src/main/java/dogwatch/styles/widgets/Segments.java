package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** Creates rows of toggle buttons in which exactly one is always selected. */
public final class Segments {
    private Segments() {}

    public static <T> SegmentedButton of(
            Look look, String idPrefix, List<T> choices, Function<T, String> words, ObjectProperty<T> chosen) {
        SegmentedButton row = new SegmentedButton();
        row.setFocusTraversable(false);

        for (T choice : choices) {
            ToggleButton button = new ToggleButton(words.apply(choice));
            button.setId(idPrefix + choice.toString().toLowerCase(Locale.ROOT));
            row.getButtons().add(tied(look, button, choice, chosen));
        }
        return row;
    }

    /** Binds a button to one value of a property. Pressing the selected button leaves it selected. */
    public static <T> ToggleButton tied(Look look, ToggleButton button, T choice, ObjectProperty<T> chosen) {
        chosen.subscribe(value -> button.setSelected(choice.equals(value)));
        button.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                look.play(Sounds.PRESS);
                chosen.set(choice);
            }
        });
        button.setOnAction(event -> button.setSelected(true));
        return button;
    }
}
