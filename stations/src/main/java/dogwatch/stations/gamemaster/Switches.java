package dogwatch.stations.gamemaster;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;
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

    /** Makes the button show a tick or a cross, so that its state does not depend on colour alone. */
    static ToggleButton ticked(ToggleButton button) {
        button.selectedProperty()
                .subscribe(on -> button.setGraphic(on ? Icon.TICK.node(Tone.GROUND) : Icon.CROSS.node(Tone.MUTED)));
        return button;
    }
}
