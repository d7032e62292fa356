package dogwatch.sim.games.gas;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bot that plays with the keys. It reads the bottles, works out a plan, and opens its valves one by one with an eye on
 * the forecast. When the plan goes wrong it flushes and thinks again.
 */
final class GasBot implements Bot<GasView, GasAction> {
    /** The time to take in one blend, in reaction times. */
    private static final int READ_REACTIONS = 2;

    /** After this long without a plan, the bot makes sure of a partial result before it looks for the exact mix. */
    private static final int SETTLE_TICKS = Ticks.of(25);

    private final SkillProfile profile;
    private final Rng rng;
    private final Deque<Integer> plan = new ArrayDeque<>();
    private @Nullable GasPlanner planner;
    private int cabin;
    private int busyTicks;
    private int ticksOnCabin;

    GasBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        busyTicks = profile.reactionTicks();
    }

    @Override
    public List<GasAction> decide(GasView view) {
        ticksOnCabin++;
        if (busyTicks-- > 0 || !view.inPlay()) {
            return List.of();
        }
        if (view.tally().filled() != cabin) {
            cabin = view.tally().filled();
            ticksOnCabin = 0;
            planner = null;
            plan.clear();
        }
        if (!view.unread().isEmpty()) {
            return readJammedBottle(view);
        }
        if (!plan.isEmpty()) {
            return followPlan(view);
        }
        if (view.contents().equals(view.manifold().untouched())) {
            think(view);
            return List.of();
        }
        return view.phase() == GasView.Phase.READY ? press(new GasAction.Flush(), profile.reactionTicks()) : List.of();
    }

    private List<GasAction> readJammedBottle(GasView view) {
        if (view.hides(view.selectedValve())) {
            return List.of();
        }
        List<Valve> valves = view.manifold().valves();
        return stepTowards(view, valves.indexOf(Lists.find(valves, view::hides)));
    }

    private void think(GasView view) {
        if (planner == null) {
            planner = new GasPlanner(profile, rng, view.manifold());
            long blends = view.manifold().bottles().stream()
                    .flatMap(bottle -> bottle.stream().distinct())
                    .count();
            busyTicks = (int) blends * READ_REACTIONS * profile.reactionTicks();
            return;
        }
        boolean settles = ticksOnCabin > SETTLE_TICKS && !view.tally().partialEarned();
        GasPlanner.Thought thought = planner.think(settles ? 1 : 0);
        plan.addAll(thought.valves());
        busyTicks = thought.ticks();
    }

    private List<GasAction> followPlan(GasView view) {
        int next = plan.getFirst();
        if (view.selected() != next) {
            return stepTowards(view, next);
        }
        if (view.phase() != GasView.Phase.READY || !view.forecastOn()) {
            return List.of();
        }
        Tank tank = view.selectedValve().to();
        if (view.forecast()
                .filter(mix -> view.manifold().accident(tank, mix) == null)
                .isEmpty()) {
            // A leak has spoiled the plan.
            plan.clear();
            return List.of();
        }
        plan.removeFirst();
        return press(new GasAction.Open(next), profile.reactionTicks());
    }

    private List<GasAction> stepTowards(GasView view, int valve) {
        boolean onTaps = view.selectedValve() instanceof Valve.Tap;
        Direction direction = valve < view.selected() ? Direction.LEFT : Direction.RIGHT;
        if (onTaps != (view.manifold().valves().get(valve) instanceof Valve.Tap)) {
            direction = onTaps ? Direction.DOWN : Direction.UP;
        }
        boolean arrives = view.manifold().neighbour(view.selected(), direction) == valve;
        return press(new GasAction.Move(direction), arrives ? profile.reactionTicks() : 0);
    }

    /** Presses a key, and then waits for the finger to be free and for a look at what the press did. */
    private List<GasAction> press(GasAction action, int lookTicks) {
        busyTicks = Math.max(profile.pressTicks(), lookTicks);
        return List.of(action);
    }
}
