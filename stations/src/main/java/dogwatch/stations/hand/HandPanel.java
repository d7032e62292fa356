package dogwatch.stations.hand;

import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandView.ActionKind;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.shipplan.Direction;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import dogwatch.viewmodels.hand.HandTones;
import dogwatch.viewmodels.kit.RefitAim;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A hand's panel: the plan or the chore in hand, above the hand, their room and what they can do. */
public final class HandPanel extends StationPanel {

    private static final double SELF_WIDTH = 300;
    private static final double AIR_WIDTH = 216;
    private static final List<KeyControl> JOB_KEYS = KeyControl.PICKS.subList(0, HandModel.NUMBERED);

    /** For this long after a chore closes the arrows do nothing, so that one press too many is not a step into the next room. */
    private static final double SETTLING_SECONDS = 0.3;

    private final Look look;
    private final HandModel model;
    private final PlanPlate planPlate;
    private final HandPlan plan;
    private final ChoreSheetPane sheet;
    private final SelfPlate self;
    private final AirPlate air;
    private final ActionsPlate actions;
    private final JobList jobs;
    private final HandSounds sounds;
    private final Runnable hintsChanged;
    private final Label pinned = Type.NOTE.paragraph("", Tone.YELLOW);
    private @Nullable HandView shown;
    private List<Object> lastNews = List.of();
    private double settling;

    /** {@code hintsChanged} is run when a chore opens or closes, since its keys are not those for walking. */
    public HandPanel(Look shared, HandId hand, Consumer<ShipCommand> send, Runnable hintsChanged) {
        look = shared.withTextsOf(HandTones.class);
        this.hintsChanged = hintsChanged;
        model = new HandModel(hand, send);
        plan = new HandPlan(look, hand, model, this::act);
        sheet = new ChoreSheetPane(look, hand, input -> act(model.view().commandFor(input)));
        self = new SelfPlate(look, hand);
        air = new AirPlate(look);
        actions = new ActionsPlate(look, kind -> act(model.view().action(kind).command()));
        jobs = new JobList(
                look,
                id -> model.view().jobs().stream()
                        .filter(job -> job.id().equals(id))
                        .findFirst()
                        .ifPresent(job -> act(job.command())));
        sounds = new HandSounds(look);
        double top = PlanPlate.HEIGHT + Boxes.GAP;
        double actionsLeft = SELF_WIDTH + AIR_WIDTH + 2 * Boxes.GAP;
        planPlate = new PlanPlate(look, plan);
        getChildren().addAll(planPlate, sheet);
        HandParts.lay(this, self.plate, 0, top, SELF_WIDTH, HEIGHT - top);
        HandParts.lay(this, air.plate, SELF_WIDTH + Boxes.GAP, top, AIR_WIDTH, HEIGHT - top);
        HandParts.lay(this, actions.plate, actionsLeft, top, WIDTH - actionsLeft, HEIGHT - top);
        sheet.setVisible(false);
        flowPlates();
        setId("hand");
        getStylesheets().add(HandParts.styleSheet());
    }

    private void flowPlates() {
        flow(look, List.of(planPlate, sheet, actions.plate, self.plate, air.plate));
    }

    /** Returns the list of jobs, which stands where a station has its cards. */
    public Region jobs() {
        return jobs;
    }

    /** Returns what is on screen. */
    public HandView view() {
        return model.view();
    }

    @Override
    public void show(ShipState ship) {
        model.show(ship);
        refresh();
    }

    private void act(@Nullable HandCommand command) {
        if (command != null) {
            model.send(command);
            refresh();
        }
    }

    private void refresh() {
        HandView view = model.view();
        HandView before = shown;
        shown = view;
        tellNews(view, before != null);
        plan.refresh();
        if (view.equals(before)) {
            return;
        }
        planPlate.setVisible(view.chore() == null);
        sheet.show(view);
        flowPlates();

        self.show(view);
        air.show(view);
        actions.show(view);
        jobs.show(model);
        pinned.setText(atAChore() ? sheet.instruction() : actions.status());
        if (before != null) {
            sounds.follow(before, view);
        }
        if ((before != null && before.chore() != null) != atAChore()) {
            settling = SETTLING_SECONDS;
            hintsChanged.run();
            ZoomPane.reveal(atAChore() ? sheet : planPlate);
        }
    }

    /** The time is left out of the comparison, since the host stamps a guessed piece of news a little later. */
    private void tellNews(HandView view, boolean aloud) {
        HandNews news = view.news();
        if (news == null || lastNews.equals(List.of(news.number(), news.kind()))) {
            return;
        }
        lastNews = List.of(news.number(), news.kind());
        if (aloud) {
            sounds.tell(news.kind());
            if (news.kind() == HandNews.Kind.JOB_DONE) {
                plan.celebrate(Tone.GOOD);
            } else if (atAChore() && news.kind() != HandNews.Kind.NEW_JOB) {
                sheet.spark(HandTones.of(news.kind()));
            }
        }
    }

    private boolean atAChore() {
        return shown != null && shown.chore() != null;
    }

    @Override
    public void animate(double seconds) {
        if (model.pass(seconds)) {
            refresh();
        }
        settling -= seconds;
        plan.animate(seconds);
        sheet.animate(seconds);
    }

    @Override
    public boolean press(KeyControl given, boolean fine) {
        int second = KeyControl.SECOND_ARROWS.indexOf(given);
        KeyControl control = second < 0 ? given : KeyControl.ARROWS.get(second);
        if (atAChore() && sheet.key(control)) {
            return true;
        } else if (KeyControl.ARROWS.contains(control)) {
            walk(Direction.valueOf(control.name()));
            return true;
        } else if (atAChore() && KeyControl.PICKS.contains(control)) {
            sheet.type(KeyControl.PICKS.indexOf(control) + 1);
            return true;
        } else if (JOB_KEYS.contains(control)) {
            model.job(JOB_KEYS.indexOf(control)).ifPresent(job -> {
                look.play(Sounds.PRESS);
                act(job.command());
            });
            return true;
        }
        Optional<ActionKind> action = Stream.of(ActionKind.values())
                .filter(kind -> ActionsPlate.keyOf(kind) == control)
                .findFirst();
        action.ifPresent(kind -> actions.button(kind).fire());
        return action.isPresent();
    }

    /** Moves the goal one room, so that several quick presses add up to a longer walk. */
    private void walk(Direction direction) {
        HandView view = model.view();
        if (settling <= 0) {
            direction.from(view.goal(), PlanLayout.centre(view.goal())).ifPresent(room -> {
                look.play(Sounds.PRESS);
                act(view.place(room).walk());
            });
        }
    }

    /** A hand has no control that meets an order. */
    @Override
    public void point(Condition goal) {}

    @Override
    public Optional<Node> workedBy(KeyControl control) {
        return atAChore() ? sheet.cursor() : Optional.of(plan.selection());
    }

    @Override
    public Optional<Label> pinnedLine() {
        return Optional.of(pinned);
    }

    @Override
    public RefitAim aim() {
        return RefitAim.at(model.view().room());
    }

    @Override
    public List<Hint> hints() {
        return atAChore()
                ? List.of(
                        Hint.of(look, "hint.select", KeyControl.ARROWS),
                        Hint.of(look, "hint.use", KeyControl.ACTION),
                        Hint.of(look, "hint.turn", KeyControl.LESS, KeyControl.MORE),
                        Hint.of(look, "hint.next", KeyControl.NEXT),
                        Hint.of(look, "hint.stop", KeyControl.STOP_WORK))
                : List.of(
                        Hint.of(look, "hint.walk", KeyControl.ARROWS),
                        Hint.of(look, "hint.job", JOB_KEYS),
                        Hint.of(look, "hint.work", KeyControl.ACTION),
                        Hint.of(look, "hint.stop", KeyControl.STOP_WORK));
    }
}
