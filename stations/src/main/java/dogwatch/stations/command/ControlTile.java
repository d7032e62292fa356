package dogwatch.stations.command;

import dogwatch.sim.contract.Keys;
import dogwatch.stations.kit.OrderTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.ControlFace;
import dogwatch.viewmodels.kit.TonedText;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One control as a tile: its key, its title, a tick while it is in force, and what it would do or why it cannot. */
final class ControlTile extends StackPane {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass IN_FORCE = PseudoClass.getPseudoClass("in-force");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");
    private static final Rectangle2D FLAG = new Rectangle2D(0, 0, 64, 18);

    private final Look look;
    private final CommandControl control;
    private final Label title = Boxes.styled(Type.BODY.label(""), "tile-title");
    private final Label status = small();
    private final Label note = small();
    private final Node tick = Icon.TICK.node();
    private final OrderTag flag = new OrderTag(FLAG);
    private final HBox content;
    private @Nullable ControlFace shown;

    ControlTile(Look look, CommandControl control, Tone tone) {
        this.look = look;
        this.control = control;
        HBox heading = Boxes.row(Boxes.TIGHT, title, tick, flag);
        VBox lines = Boxes.growing(new VBox(heading, status, note));
        lines.setAlignment(Pos.CENTER_LEFT);
        lines.setMinWidth(0);
        content = Boxes.styled(Boxes.row(Boxes.GAP, lines), "tile-content");
        control.key()
                .ifPresent(key -> content.getChildren()
                        .add(0, Hint.of(look, "hint.work", key).keycap()));
        getChildren().add(content);
        getStyleClass().add("tile");
        setId("control-" + Keys.of(control));
        setAccessibleRole(AccessibleRole.BUTTON);
        tone.on(this);
    }

    private static Label small() {
        return Boxes.styled(Type.NOTE.label("", Tone.MUTED), "legend-small");
    }

    CommandControl control() {
        return control;
    }

    /** Adds a picture at the right of the words. */
    void illustrate(Node picture) {
        content.getChildren().add(picture);
    }

    /** Lays the words along the top of a scene that fills the tile, and the note at a point in the scene. */
    void layOver(Node scene, double wordsHeight, Point2D noteAt) {
        getChildren().add(Boxes.styled(note, "finding"));
        setMargin(note, new Insets(noteAt.getY(), 0, 0, noteAt.getX()));
        content.setMaxHeight(wordsHeight);
        setAlignment(Pos.TOP_LEFT);
        getStyleClass().add("scenic");
        scene.setManaged(false);
        getChildren().add(0, scene);
    }

    void show(ControlFace face, boolean selected, boolean wanted) {
        pseudoClassStateChanged(SELECTED, selected);
        boolean inForce = face.state() == ControlFace.State.IN_FORCE;
        if (wanted && !inForce) {
            flag.show(look.text("wanted"), OrderTag.Sign.FLAG, false);
        }
        Boxes.show(flag, wanted && !inForce);
        if (face.equals(shown)) {
            return;
        }
        shown = face;
        title.setText(face.title());
        say(status, face.status());
        say(note, face.note());
        Boxes.show(tick, inForce);
        pseudoClassStateChanged(IN_FORCE, inForce);
        pseudoClassStateChanged(IDLE, face.state() == ControlFace.State.DISABLED);
        setAccessibleText(String.join(
                ", ", face.title(), face.status().text(), face.note().text()));
    }

    private static void say(Label label, TonedText line) {
        line.tone().on(label).setText(line.text());
        Boxes.show(label, !line.text().isEmpty());
    }
}
