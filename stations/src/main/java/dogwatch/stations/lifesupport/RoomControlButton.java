package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.stations.kit.OrderTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Type;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A button for a room control, showing its key and a status line. It never takes the focus. */
final class RoomControlButton {
    private static final PseudoClass WANTED = PseudoClass.getPseudoClass("wanted");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");
    private static final PseudoClass ARMED = PseudoClass.getPseudoClass("armed");
    private static final double WIDTH = 136;
    private static final double WIDTH_WITH_LONG_KEY = 176;

    final Button button;

    private final Label action = Boxes.styled(Type.BODY.label(""), "lever-action");
    private final Label state = PlateParts.small("", Tone.MUTED);
    private final Node flag;

    RoomControlButton(Look look, RoomControl roomControl, Runnable pressed) {
        button = Boxes.styled(Buttons.plain(look, "lever-" + Keys.of(roomControl), "", pressed), "lever");
        button.setFocusTraversable(false);
        flag = PlateParts.sign(look, "wanted", OrderTag.OPEN);
        Label key = Hint.of(look, "hint.room", roomControl.key).keycap();
        VBox lines = new VBox(Boxes.row(Boxes.TIGHT, action, flag), state);
        lines.setAlignment(Pos.CENTER_LEFT);
        button.setGraphic(Boxes.row(Boxes.GAP, key, lines));
        Boxes.wide(button, roomControl == RoomControl.DOORS ? WIDTH_WITH_LONG_KEY : WIDTH);
    }

    void show(LifeSupportText.Face face, boolean wanted, boolean armed) {
        action.setText(face.action());
        state.setText(face.state());
        Boxes.show(flag, wanted);
        button.setAccessibleText(face.action() + ", " + face.state());
        button.pseudoClassStateChanged(WANTED, wanted);
        button.pseudoClassStateChanged(IDLE, !face.usable());
        button.pseudoClassStateChanged(ARMED, armed);
    }
}
