package dogwatch.stations;

import dogwatch.sim.ship.CrewCommand;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One task, with its cause, stakes, time left and buttons. */
final class TaskCard extends VBox {
    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");
    private static final double CAUSE_HEIGHT = 56;
    private static final int TIME_SEGMENTS = 16;
    private static final double TIME_WIDTH = 150;
    private static final double TIME_HEIGHT = 8;

    private final Node sign = Icon.WARNING.node();
    private final Label win = Type.BODY.paragraph("");
    private final Label lose = Type.BODY.paragraph("");
    private final Label progress = Type.BODY.paragraph("", Tone.INFO);
    private final Meter time = new Meter(TIME_SEGMENTS, TIME_WIDTH, TIME_HEIGHT);
    private final Label timeLeft = Boxes.unsqueezed(Type.FIGURE.label("", Tone.CAUTION));
    private final Button play;
    private final Button byHand;
    private TaskCardModel model;

    TaskCard(Look look, TaskCardModel first, StationActions actions) {
        super(Boxes.TIGHT);
        model = first;
        String id = first.task().id();
        TaskPlan plan = first.task().plan();
        play = Boxes.growing(Buttons.primary(look, "play-" + id, "", () -> actions.play(id)));
        byHand = Boxes.growing(Buttons.plain(
                look,
                "hand-" + id,
                "",
                () -> actions.send(
                        model.hand() == TaskCardModel.HandAction.CALL_BACK
                                ? new CrewCommand.CallBack(id)
                                : new CrewCommand.DoByHand(id))));
        Label cause = Type.NOTE.paragraph(plan.description());
        // A long cause must not push the buttons out of view.
        cause.setMaxHeight(CAUSE_HEIGHT);
        Boxes.show(cause, !plan.description().isEmpty());
        HBox buttons = Boxes.row(Boxes.GAP, play, byHand);
        buttons.setPadding(new Insets(Boxes.TIGHT, 0, 0, 0));
        setId("task-" + id);
        getStyleClass().add("card");
        getChildren()
                .addAll(
                        Boxes.row(Boxes.GAP, sign, Type.HEADING.paragraph(plan.title())),
                        cause,
                        win,
                        lose,
                        Boxes.row(
                                Boxes.GAP,
                                new DifficultyPips(look, plan.minigameDifficulty()),
                                Boxes.spring(),
                                time,
                                timeLeft),
                        progress,
                        buttons);
        show(first);
    }

    void show(TaskCardModel next) {
        model = next;
        Tone tone = next.urgent() ? Tone.DANGER : Tone.CAUTION;
        pseudoClassStateChanged(URGENT, next.urgent());
        tone.on(sign);
        tone.on(time).showing(next.timeShare());
        tone.on(timeLeft).setText(next.timeLeft());
        win.setText(next.win());
        lose.setText(next.lose());
        progress.setText(next.progress());
        Boxes.show(progress, !next.progress().isEmpty());
        play.setText(next.playLabel());
        Boxes.show(play, next.canPlay());
        byHand.setText(next.handLabel());
        byHand.setDisable(next.hand() == TaskCardModel.HandAction.NONE);
    }

    /** Its game if it has one; otherwise the crew, unless they are already on it. */
    void answer() {
        if (model.canPlay()) {
            play.fire();
        } else {
            sendCrew();
        }
    }

    void sendCrew() {
        if (model.hand() == TaskCardModel.HandAction.SEND) {
            byHand.fire();
        }
    }
}
