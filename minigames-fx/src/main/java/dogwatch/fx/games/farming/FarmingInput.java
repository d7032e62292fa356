package dogwatch.fx.games.farming;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.KeysDown;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.FarmingView.Farmer;
import dogwatch.sim.games.farming.GardenLayout;
import dogwatch.sim.games.farming.Tool;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.BoundingBox;
import org.jspecify.annotations.Nullable;

/** Turns one farmer's keys, and the first farmer's pointer, into actions. */
final class FarmingInput implements Controls {
    private static final FarmingAction.Steer STILL = new FarmingAction.Steer(0, 0);

    /** Holding the action key skips plants that are wetter than this, to save water. */
    private static final double WORTH_WATERING = 0.75;

    private final BoardContext<FarmingAction> context;
    private final Seat seat;
    private final Supplier<FarmingView> view;
    private final FarmingFeedback feedback;
    private final KeysDown held = new KeysDown();

    /** The last steering sent, or null if unknown, because a resumed match may have stopped with a key down. */
    private FarmingAction.@Nullable Steer steering;

    private @Nullable Vec pointedAt;

    /** Whether the action key is held or latched, so that the farmer does every job that they walk over. */
    private boolean working;

    /** Whether a press is queued until the farmer finishes the current job. */
    private boolean waiting;

    FarmingInput(BoardContext<FarmingAction> context, Seat seat, Supplier<FarmingView> view, FarmingFeedback feedback) {
        this.context = context;
        this.seat = seat;
        this.view = view;
        this.feedback = feedback;
        steering = view.get().choosing() ? STILL : null;
    }

    /** Returns the pointer's position in garden units, or null while the keys are in use. */
    @Nullable
    Vec pointedAt() {
        return pointedAt;
    }

    boolean latched() {
        return working && latches();
    }

    private boolean latches() {
        return context.look().preferences().get().clickInsteadOfHold();
    }

    private Farmer me() {
        return view.get().farmers().get(seat.index());
    }

    @Override
    public void key(KeyControl control, boolean down) {
        pointedAt = null;
        if (view.get().choosing()) {
            if (down) {
                choose(control);
            }
        } else if (control == KeyControl.ACTION) {
            button(down);
        } else if (control == KeyControl.OPTION && down) {
            act(new FarmingAction.NextSeed());
        } else {
            held.key(control, down);
        }
        steer();
    }

    private void choose(KeyControl control) {
        List<Item> kinds = view.get().seeds().stream().map(Goods::item).toList();
        int step = switch (control) {
            case LEFT, UP -> -1;
            case RIGHT, DOWN -> 1;
            default -> 0;
        };
        if (step != 0 && !kinds.isEmpty()) {
            act(new FarmingAction.Browse(kinds.get(Math.floorMod(kinds.indexOf(me().seed()) + step, kinds.size()))));
        } else if (control == KeyControl.ACTION) {
            act(new FarmingAction.Choose(me().seed()));
        } else if (control == KeyControl.OPTION) {
            act(new FarmingAction.Browse(me().seed()));
        }
    }

    private void button(boolean down) {
        if (!down) {
            working = working && latches();
            return;
        }
        boolean atShed = GardenLayout.rackAt(me().at()).isPresent();
        working = !atShed && !latched();
        waiting = working || atShed;
        useIfDue();
    }

    private void steer() {
        FarmingAction.Steer wanted = new FarmingAction.Steer(held.rightwards(), held.downwards());
        if (!wanted.equals(steering)) {
            steering = wanted;
            context.act(seat, wanted);
        }
    }

    @Override
    public void tick() {
        useIfDue();
    }

    private void useIfDue() {
        if (me().busy() == 0 && (waiting || (working && jobUnderfoot()))) {
            waiting = false;
            act(new FarmingAction.Use());
        }
    }

    /** Returns whether there is work where the farmer stands. Racks do not count, so passing one keeps the tool. */
    private boolean jobUnderfoot() {
        FarmingView now = view.get();
        Farmer me = me();
        if (GardenLayout.rackAt(me.at()).isPresent() || now.refusalFor(me).isPresent()) {
            return false;
        }
        return switch (me.tool()) {
            case HOE ->
                now.varmints().stream()
                        .anyMatch(varmint -> varmint.exposed()
                                && varmint.at().distanceTo(me.at())
                                        <= now.options().work().hoeReach());
            case CAN ->
                requireNonNull(now.plantIn(GardenLayout.plotAt(me.at()).orElseThrow()))
                                .water()
                        < WORTH_WATERING;
            case BUCKET, BASKET -> true;
        };
    }

    @Override
    public void pointer(Pointer pointer) {
        boolean pressed = pointer.gesture() == Pointer.Gesture.PRESS;
        if (view.get().choosing()) {
            CropPicker.seedAt(pointer.at()).ifPresent(seed -> pointAt(seed, pressed));
            return;
        }
        pointedAt = FarmingLayout.fromBoard(pointer.at());
        if (pressed
                && new BoundingBox(0, 0, GameView.WIDEST.getWidth(), GameView.WIDEST.getHeight())
                        .contains(pointer.at().x(), pointer.at().y())) {
            send(pointedAt);
        }
    }

    private void pointAt(Item seed, boolean pressed) {
        if (pressed) {
            act(new FarmingAction.Choose(seed));
        } else if (seed != me().seed() && !me().chosen() && view.get().seedsOf(seed) > 0) {
            act(new FarmingAction.Browse(seed));
        }
    }

    private void send(Vec place) {
        Optional<Tool> rack = GardenLayout.rackAt(place);
        if (rack.equals(Optional.of(Tool.BUCKET))
                && me().tool() == Tool.BUCKET
                && GardenLayout.rackAt(me().at()).isPresent()) {
            act(new FarmingAction.NextSeed());
            return;
        }
        Vec goal = rack.map(GardenLayout::rackOf).orElseGet(() -> GardenLayout.walkable(place));
        act(new FarmingAction.Errand(goal.x(), goal.y()));
        feedback.sent();
    }

    private void act(FarmingAction action) {
        if (context.act(seat, action) instanceof Verdict.Refused refused) {
            feedback.refused(refused.reason(), view.get().choosing() ? null : me().at());
        }
    }

    @Override
    public void release() {
        held.release();
        working = false;
        waiting = false;
        steer();
    }
}
