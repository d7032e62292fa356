package dogwatch.app.ui.history;

import dogwatch.app.ui.window.Navigation;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Segments;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;

/** The logbook's two lists. Each is a screen of its own. */
public enum LogbookTab {
    WATCHES,
    RESULTS;

    /** Creates the row of tabs for this tab's screen. */
    public Node tabs(Look look, Navigation navigation) {
        ObjectProperty<LogbookTab> chosen = new SimpleObjectProperty<>(this);
        chosen.addListener((property, before, now) -> openTheOther(navigation));
        return Boxes.unsqueezed(Segments.of(
                look, "logbook-", List.of(values()), each -> look.texts().name("logbook.tab", each), chosen));
    }

    public static Hint hint(Look look) {
        return Hint.of(look, "logbook.hint.tab", KeyControl.LESS, KeyControl.MORE);
    }

    /** Lets the keys of {@link #hint} change the tab on this tab's screen. */
    public void listenOn(Page page, Look look, Navigation navigation) {
        page.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.LESS) || look.bindings().is(event, KeyControl.MORE)) {
                event.consume();
                look.play(Sounds.PRESS);
                openTheOther(navigation);
            }
        });
    }

    private void openTheOther(Navigation navigation) {
        if (this == WATCHES) {
            navigation.showHistory();
        } else {
            navigation.showLogbook();
        }
    }
}
