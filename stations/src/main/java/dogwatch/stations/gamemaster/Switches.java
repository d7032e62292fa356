package dogwatch.stations.gamemaster;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import java.util.function.Consumer;
import javafx.scene.control.ToggleButton;

/** Toggle buttons that report a press, and are otherwise set from the ship. */
final class Switches {
    private Switches() {}

    static ToggleButton of(Look look, String id, String words, Consumer<Boolean> pressed) {
        ToggleButton button = new ToggleButton(words);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> {
            look.play(Sounds.PRESS);
            pressed.accept(button.isSelected());
        });
        return button;
    }

    /** Styles a switch that is nearly always on, so that it stands out only when it is off. */
    static ToggleButton usuallyOn(ToggleButton button) {
        return Boxes.styled(button, "usually-on");
    }

    /** Makes the button show a tick or a cross, so that its state does not depend on colour alone. */
    static ToggleButton ticked(ToggleButton button) {
        button.selectedProperty()
                .subscribe(on -> button.setGraphic((on ? Icon.TICK : Icon.CROSS).node(markTone(button, on))));
        return button;
    }

    private static Tone markTone(ToggleButton button, boolean on) {
        if (button.getStyleClass().contains("usually-on")) {
            return on ? Tone.GOOD : Tone.GROUND;
        }
        return on ? Tone.GROUND : Tone.MUTED;
    }
}
