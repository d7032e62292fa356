package dogwatch.stations.kit;

import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;

/** A panel's push buttons. They never take the focus, and an unusable one can be pressed to learn why. */
public final class PanelButtons {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");

    private PanelButtons() {}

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
