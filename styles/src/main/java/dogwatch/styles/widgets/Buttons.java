package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Sounds;
import javafx.animation.Interpolator;
import javafx.animation.ScaleTransition;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;

/** Creates buttons that respond with motion and sound, and accept Enter as well as Space. */
public final class Buttons {
    private static final double PRESSED_SCALE = 0.96;

    private Buttons() {}

    public static Button plain(Look look, String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> {
            look.play(Sounds.PRESS);
            dip(button);
            action.run();
        });
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                event.consume();
                button.fire();
            }
        });
        return button;
    }

    /** Creates a button that is styled as the screen's main action. */
    public static Button primary(Look look, String id, String text, Runnable action) {
        return Boxes.styled(plain(look, id, text, action), "primary");
    }

    private static void dip(Button button) {
        ScaleTransition dip = new ScaleTransition(Duration.seconds(Ease.PRESS), button);
        dip.setFromX(PRESSED_SCALE);
        dip.setFromY(PRESSED_SCALE);
        dip.setToX(1);
        dip.setToY(1);
        dip.setInterpolator(Interpolator.EASE_OUT);
        dip.play();
    }
}
