package dogwatch.stations.kit;

import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;

/** The push buttons of an instrument. They never take the focus, and one that cannot be used still says why when pressed. */
public final class PanelKeys {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");

    private PanelKeys() {}

    public static Button of(Look look, String id, String text, Runnable action) {
        Button key = Boxes.styled(Buttons.plain(look, id, text, action), "panel-key");
        key.setFocusTraversable(false);
        return key;
    }

    public static void light(Button key, boolean lit) {
        key.pseudoClassStateChanged(LIT, lit);
    }

    public static void offer(Button key, boolean usable) {
        key.pseudoClassStateChanged(IDLE, !usable);
    }
}
