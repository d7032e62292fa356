package dogwatch.stations.cards;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.stations.kit.OrderTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.ConditionText;
import dogwatch.viewmodels.cards.OptionChoices;
import dogwatch.viewmodels.cards.TaskCardModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The card for one task: what is wrong, what that costs, its cures, and its buttons or its checklist. */
final class TaskCard extends Card {
    private final Look look;
    private final Label cause = add(note(Tone.MUTED), CardDetail.OPEN);
    private final Label ifLeft = add(note(Tone.DANGER), CardDetail.OPEN);
    private final VBox goals = new VBox();
    private final List<GoalRow> goalRows = new ArrayList<>();
    private final Label win = note(Tone.TEXT);
    private final Label lose = note(Tone.TEXT);
    private final Label progress = note(Tone.INFO);
    private final StackPane level = Boxes.unsqueezed(new StackPane());
    private final HBox buttons;
    private final Button play;
    private final Button byHand;
    private final Button showMe;
    private TaskCardModel model;
    private int levelShown;

    TaskCard(Look look, TaskCardModel first, CardActions actions, Consumer<Condition> point) {
        super(look, "task-" + first.task().id(), iconOf(first.task().plan()), actions::send);
        this.look = look;
        model = first;
        String id = first.task().id();
        play = Boxes.growing(Buttons.primary(look, "play-" + id, "", () -> actions.play(id)));
        byHand = Boxes.growing(Buttons.plain(
                look,
                "hand-" + id,
                "",
                () -> actions.send(
                        model.hand() == TaskCardModel.HandAction.CALL_BACK
                                ? new CrewCommand.CallBack(id)
                                : new CrewCommand.DoByHand(id))));
        showMe = Buttons.plain(look, "show-" + id, "", () -> model.nextGoal().ifPresent(point));
        buttons = Boxes.row(Boxes.GAP, showMe, play, byHand);
        choices.whenChosenAgain(this::runMainAction);
        boolean several = OptionChoices.hasSeveralCures(first.task());
        if (several) {
            add(choices, CardDetail.OPEN);
        }
        add(goals, CardDetail.BRIEF);
        add(progress, CardDetail.BRIEF);
        add(win, CardDetail.OPEN);
        add(lose, CardDetail.OPEN);
        add(level, CardDetail.OPEN).setAlignment(Pos.CENTER_LEFT);
        add(buttons, CardDetail.BRIEF);
        if (!several) {
            // The only choice is to drop the task, which comes after the ways to do it.
            add(choices, CardDetail.OPEN);
        }
    }

    private static Icon iconOf(TaskPlan plan) {
        if (plan.terms().urgency() == TaskTerms.Urgency.REQUESTED) {
            return Icon.SOUND;
        }
        return plan.order().isPresent() && plan.incidentId() == null ? Icon.STAR : Icon.WARNING;
    }

    void show(TaskCardModel next) {
        model = next;
        TaskPlan plan = next.task().plan();
        boolean order = plan.order().isPresent();
        showTitle(look.texts().get(plan.title()), next.countdown().urgent() ? Tone.DANGER : Tone.CAUTION);
        showTime(next.countdown());
        say(cause, next.cause(look.texts()));
        say(ifLeft, next.ifLeft());
        showChoices(next.cures());
        showGoals(next.goals());
        say(win, next.win());
        say(lose, next.lose());
        say(progress, next.progress());
        showLevel(next);
        Boxes.show(showMe, next.nextGoal().isPresent());
        Boxes.show(play, next.canPlay());
        boolean workable = !order && next.task().attempt().isEmpty();
        Boxes.show(byHand, workable);
        byHand.setDisable(next.hand() == TaskCardModel.HandAction.NONE);
        want(buttons, workable || next.canPlay() || next.nextGoal().isPresent());
    }

    /** Labels the buttons, with their keys if the keys work this card. */
    void showKeys(boolean mainKey, boolean handKey) {
        showMe.setText(labelled(look.text("task.show_me"), mainKey, KeyControl.PLAY));
        play.setText(labelled(model.playLabel(), mainKey, KeyControl.PLAY));
        byHand.setText(labelled(model.handLabel(), handKey, KeyControl.BY_HAND));
    }

    private String labelled(String words, boolean keyed, KeyControl control) {
        return keyed ? look.text("with_key", words, look.keyName(control)) : words;
    }

    private void showGoals(List<ConditionText.Line> lines) {
        if (lines.size() != goalRows.size()) {
            goalRows.clear();
            lines.forEach(line -> goalRows.add(new GoalRow()));
            goals.getChildren().setAll(goalRows);
            restyle();
        }
        for (int index = 0; index < lines.size(); index++) {
            goalRows.get(index).show(lines.get(index));
        }
        want(goals, !lines.isEmpty());
    }

    private void showLevel(TaskCardModel next) {
        if (next.canPlay() && next.difficulty() != levelShown) {
            levelShown = next.difficulty();
            Label words = note(Tone.MUTED);
            words.setText(look.text("difficulty", levelShown, Difficulty.MAX));
            level.getChildren().setAll(Boxes.row(Boxes.GAP, new DifficultyPips(look, levelShown), words));
            restyle();
        }
        want(level, next.canPlay());
    }

    /** Returns whether {@link #runMainAction} would do anything. */
    boolean hasMainAction() {
        return model.nextGoal().isPresent() || model.canPlay() || takesAHand();
    }

    /** Points at an order's control, opens the game, or sends a free crew member. */
    void runMainAction() {
        if (model.nextGoal().isPresent()) {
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
        private final Node open = Icon.EMPTY_BOX.node(OrderTag.OPEN);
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
