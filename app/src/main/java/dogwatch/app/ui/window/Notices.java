package dogwatch.app.ui.window;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.RefusedException;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sounds;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.jspecify.annotations.Nullable;

/** The bar at the bottom of the window that shows a notice or an error until the next key or click. A notice also goes by
 * itself, as the bar covers the key hints. */
final class Notices {
    private static final Logger LOG = Logger.getLogger(Notices.class.getName());
    private static final PseudoClass FAULT = PseudoClass.getPseudoClass("fault");

    private static final double NOTICE_SECONDS = 12;

    private final Look look;
    private final NotificationPane pane;
    private final PauseTransition readingTime = new PauseTransition(Duration.seconds(NOTICE_SECONDS));
    /** The saver whose failure is being shown, or null for any other notice. */
    private @Nullable Object failedSaver;

    Notices(Look look, Node above) {
        this.look = look;
        pane = new NotificationPane(above);
        readingTime.setOnFinished(event -> pane.hide());
        pane.setShowFromTop(false);
        pane.setId("notices");
        pane.setFocusTraversable(false);
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> pane.hide());
        pane.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> pane.hide());
    }

    Region node() {
        return pane;
    }

    void showError(String words) {
        // The same error is not shown twice in a row, since a full disk fails every save.
        if (!(pane.isShowing() && words.equals(pane.getText()))) {
            say(words, true);
        }
    }

    void showError(Throwable failure) {
        if (failure instanceof UserError || failure instanceof RefusedException) {
            showError(ErrorText.describe(failure));
        } else {
            LOG.log(Level.SEVERE, "Unexpected failure", failure);
            showError(look.text("failure.unexpected", failure));
        }
    }

    void saveFailed(Object saver, Throwable failure) {
        showError(failure);
        failedSaver = saver;
    }

    void saveWorked(Object saver) {
        if (saver.equals(failedSaver)) {
            failedSaver = null;
            pane.hide();
        }
    }

    void showNotice(String words) {
        say(words, false);
    }

    void hide() {
        pane.hide();
    }

    private void say(String words, boolean fault) {
        failedSaver = null;
        look.play(fault ? Sounds.ERROR : Sounds.BEAT);
        pane.pseudoClassStateChanged(FAULT, fault);
        pane.getStyleClass().removeIf(name -> name.startsWith("scale-"));
        pane.getStyleClass().add("scale-" + look.preferences().get().uiScale());
        pane.setText(words);
        pane.show();
        readingTime.stop();
        if (!fault) {
            readingTime.playFromStart();
        }
    }
}
