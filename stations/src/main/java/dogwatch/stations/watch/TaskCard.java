package dogwatch.stations.watch;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The card for one task, with its cause, stakes, time left, and its buttons or its checklist. */
final class TaskCard extends VBox {
    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");
    private static final double CAUSE_HEIGHT = 56;
    private static final int TIME_SEGMENTS = 16;
    private static final double TIME_WIDTH = 128;
    private static final double TIME_HEIGHT = 8;

    private final Texts texts;
    private final Node sign;
    private final Label cause;
    private final Label win = Type.NOTE.paragraph("", Tone.TEXT);
    private final Label lose = Type.NOTE.paragraph("", Tone.TEXT);
    private final List<GoalRow> goals = new ArrayList<>();
    private final Label progress = Type.NOTE.paragraph("", Tone.INFO);
    private final Meter time = new Meter(TIME_SEGMENTS, TIME_WIDTH, TIME_HEIGHT);
    private final Label timeLeft = Boxes.unsqueezed(Type.FIGURE.label("", Tone.CAUTION));
    private final Button play;
    private final Button byHand;
    private final Button showMe;
    private final boolean order;
    private TaskCardModel model;
    private boolean brief;

    TaskCard(Look look, TaskCardModel first, StationActions actions, Consumer<Condition> point) {
        super(Boxes.TIGHT);
        texts = look.texts();
        model = first;
        String id = first.task().id();
        TaskPlan plan = first.task().plan();
        order = plan.order().isPresent();
        sign = (order ? Icon.STAR : Icon.WARNING).node();
        play = Boxes.growing(Buttons.primary(look, "play-" + id, "", () -> actions.play(id)));
        byHand = Boxes.growing(Buttons.plain(
                look,
                "hand-" + id,
                "",
                () -> actions.send(
                        model.hand() == TaskCardModel.HandAction.CALL_BACK
                                ? new CrewCommand.CallBack(id)
                                : new CrewCommand.DoByHand(id))));
        showMe = Boxes.unsqueezed(Boxes.styled(
                Buttons.plain(
                        look,
                        "show-" + id,
                        look.text("task.show_me"),
                        () -> model.nextGoal().ifPresent(point)),
                "dense"));
        cause = Type.NOTE.paragraph(texts.get(plan.description()));
        // A long cause must not push the buttons out of view.
        cause.setMaxHeight(CAUSE_HEIGHT);
        first.goals().forEach(goal -> goals.add(new GoalRow()));
        setId("task-" + id);
        getStyleClass().addAll("card", "tight");
        getChildren().addAll(Boxes.row(Boxes.GAP, sign, Type.HEADING.paragraph(texts.get(plan.title()))), cause);
        getChildren().addAll(goals);
        getChildren()
                .addAll(
                        win,
                        lose,
                        progress,
                        Boxes.row(
                                Boxes.GAP,
                                order ? showMe : new DifficultyPips(look, first.difficulty()),
                                Boxes.spring(),
                                time,
                                timeLeft));
        if (!order) {
            getChildren().add(Boxes.row(Boxes.GAP, play, byHand));
        }
        show(first);
    }

    void show(TaskCardModel next) {
        model = next;
        Tone tone = next.urgent() ? Tone.DANGER : Tone.CAUTION;
        pseudoClassStateChanged(URGENT, next.urgent());
        tone.on(sign);
        tone.on(time).showing(next.timeShare()).setVisible(next.task().expiresAt() != null);
        tone.on(timeLeft).setText(next.timeLeft());
        write(cause, brief ? "" : texts.get(next.task().plan().description()));
        write(win, brief ? "" : next.win());
        write(lose, brief ? "" : next.lose());
        write(progress, next.progress());
        for (int index = 0; index < goals.size(); index++) {
            goals.get(index).show(next.goals().get(index));
        }
        showMe.setVisible(next.nextGoal().isPresent());
        play.setText(next.playLabel());
        Boxes.show(play, next.canPlay());
        byHand.setText(next.handLabel());
        byHand.setDisable(next.hand() == TaskCardModel.HandAction.NONE);
    }

    /** Sets whether the card is brief, which leaves out its cause and stakes. */
    void setBrief(boolean wanted) {
        if (wanted != brief) {
            brief = wanted;
            show(model);
        }
    }

    private static void write(Label label, String words) {
        label.setText(words);
        Boxes.show(label, !words.isEmpty());
    }

    /** Does the card's main action: points at an order's control, opens the game, or sends a free crew member. */
    void runMainAction() {
        if (order) {
            showMe.fire();
        } else if (model.canPlay()) {
            play.fire();
        } else if (takesAHand()) {
            sendCrew();
        }
    }

    boolean takesAHand() {
        return model.hand() == TaskCardModel.HandAction.SEND;
    }

    void sendCrew() {
        byHand.fire();
    }

    private static final class GoalRow extends HBox {
        private static final double SIGN_WIDTH = 20;

        private final Node met = Icon.TICK.node(Tone.GOOD);
        private final Node open = Icon.DIAMOND.node(Tone.MUTED);
        private final Label words = Type.NOTE.paragraph("", Tone.TEXT);

        GoalRow() {
            super(Boxes.GAP);
            setAlignment(Pos.CENTER_LEFT);
            getChildren().addAll(Boxes.wide(new StackPane(met, open), SIGN_WIDTH), words);
        }

        void show(ConditionText.Line line) {
            met.setVisible(line.met());
            open.setVisible(!line.met());
            (line.met() ? Tone.GOOD : Tone.TEXT).on(words).setText(line.words());
        }
    }
}
