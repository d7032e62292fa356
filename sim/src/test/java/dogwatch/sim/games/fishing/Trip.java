package dogwatch.sim.games.fishing;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingView.Angler;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.sim.games.fishing.FishingView.State;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A fishing trip with people in the seats, who know where the fairway runs. */
final class Trip {
    static final FishingGame GAME = new FishingGame();
    private static final int LONGEST = Ticks.of(240);

    /** How an angler steers for one tick. */
    interface Plan {
        void steer(Trip trip, int seat);
    }

    /** Keeps to the fairway, and dives for a big fish at the bottom. */
    static final Plan FAIRWAY = Trip::followFairway;

    final Match<FishingOptions, FishingAction, FishingView> match;
    final Course course;

    Trip(int difficulty, FishingWater water, int hooks, int anglers, long seed) {
        FishingOptions options =
                GAME.options(difficulty, new ActivityInput.Fishing(List.of(Goods.of(Item.HOOK, hooks)), water));
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), difficulty, List.of());
        match = Match.start(GAME, new Setup<>(context, seed, 1, Collections.nCopies(anglers, Player.HUMAN), options));
        course = CourseBuilder.lay(options, anglers, new Rng(seed).split("board"));
    }

    FishingView view() {
        return match.view(Seat.FIRST);
    }

    Angler angler(int seat) {
        return view().anglers().get(seat);
    }

    ActivityYield haul() {
        return GAME.yieldOf(view());
    }

    Result result() {
        return match.ending().orElseThrow().result();
    }

    Trip cast() {
        assertThat(match.act(Seat.FIRST, new FishingAction.Cast()).accepted()).isTrue();
        return this;
    }

    /** There is a plan for each seat that steers. */
    void until(BooleanSupplier condition, Plan... plans) {
        for (int tick = 0; tick < LONGEST && !condition.getAsBoolean() && !match.over(); tick++) {
            for (int seat = 0; seat < plans.length; seat++) {
                plans[seat].steer(this, seat);
            }
            match.step();
        }
        assertThat(condition.getAsBoolean()).as("the condition was met").isTrue();
    }

    void until(int seat, State wanted, Plan... plans) {
        until(() -> angler(seat).state() == wanted, plans);
    }

    void until(Stage wanted, Plan... plans) {
        until(() -> view().stage() == wanted, plans);
    }

    /** Follows the fairway, but once past a depth makes for the first fish that is level with the hook. */
    static Plan fishBelow(double depth) {
        return (trip, seat) ->
                trip.chase(seat, depth, trip.view().fish().stream().map(Fish::at));
    }

    static Plan rockBelow(double depth) {
        return (trip, seat) ->
                trip.chase(seat, depth, trip.view().obstacles().stream().map(Obstacle::at));
    }

    private void chase(int seat, double depth, Stream<Vec> things) {
        Vec hook = angler(seat).at();
        things.filter(thing -> hook.y() > depth && Math.abs(thing.y() - hook.y()) < 12)
                .min(Comparator.comparingDouble(hook::distanceTo))
                .ifPresentOrElse(thing -> steerTo(seat, thing), () -> followFairway(seat));
    }

    private void followFairway(int seat) {
        FishingView view = view();
        Vec hook = angler(seat).at();
        if (view.stage() == Stage.BOTTOM && !view.fish().isEmpty()) {
            steerTo(seat, view.fish().get(0).at());
            return;
        }
        double place = angler(seat).state() == State.RISING ? hook.y() - view.top() : FishingView.HEIGHT / 2;
        double next = hook.y() + view.speed() * Ticks.SECONDS;
        steerTo(seat, new Vec(course.fairway().xAt(next), view.top() + place));
    }

    private void steerTo(int seat, Vec point) {
        match.act(
                new Seat(seat),
                new FishingAction.Steer(
                        Numbers.clamp(point.x(), 0, FishingView.WIDTH),
                        Numbers.clamp(point.y() - view().top(), 0, FishingView.HEIGHT)));
    }
}
