package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A bot that plays with a pointer, as a person would: it reads the terminals, traces routes by eye, drags a wire, and
 * looks at what happened. Each of those takes time that comes from its profile.
 */
final class WireBot implements Bot<WireView, WireAction> {
    /** The eye follows a route this many times faster than the hand can lay it. */
    private static final double EYE_SPEED = 4;
    /** The bot thinks for about this long at most before it lays a wire, even if it is unsure. */
    private static final double PATIENCE_SECONDS = 3;
    /** The chance of mistaking a decoy for the matching terminal in full light, for each unit of aim error. */
    private static final double MISREAD_PER_AIM_ERROR = 4;

    private final SkillProfile profile;
    private final Rng rng;
    private final Delay<WireView> eyes;
    private final BotPointer hand;
    private final Set<Integer> decoysKnown = new TreeSet<>();
    private @Nullable WirePlan plan;
    private int board;
    private int busyTicks;
    private int ticksThought;
    private OptionalInt justLaid = OptionalInt.empty();

    WireBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        this.eyes = new Delay<>(profile.reactionTicks());
        this.hand = new BotPointer(profile, rng);
    }

    @Override
    public List<WireAction> decide(WireView now) {
        WireView seen = eyes.pass(now).orElse(null);
        if (seen == null) {
            return List.of();
        }
        if (hand.busy()) {
            return hand.move();
        }
        // Nothing can be read or traced while the symbols are wrong.
        if (seen.scrambled() || seen.swapShare() > 0 || busyTicks-- > 0) {
            return List.of();
        }
        if (plan == null || seen.board() != board) {
            read(seen);
        } else {
            work(plan, seen);
        }
        return List.of();
    }

    private void read(WireView seen) {
        plan = new WirePlan(seen, rng);
        board = seen.board();
        justLaid = OptionalInt.empty();
        decoysKnown.clear();
        busyTicks = lookTicks(
                seen, seen.terminals().stream().map(WireView.Terminal::cell).toList(), 2 / EYE_SPEED);
    }

    private void work(WirePlan plan, WireView seen) {
        if (justLaid.isPresent() && seen.wires().get(justLaid.getAsInt()).joined()) {
            plan.adopt(
                    justLaid.getAsInt(), seen.wires().get(justLaid.getAsInt()).cells());
        }
        justLaid = OptionalInt.empty();
        Optional<WireView.Wire> next = seen.wires().stream()
                .filter(wire -> !plan.route(wire.colour()).isEmpty() && !lies(wire, plan.route(wire.colour())))
                .min(Comparator.<WireView.Wire, Boolean>comparing(wire -> !plan.settled(wire.colour()))
                        .thenComparingDouble(wire -> hand.distanceTo(
                                fromNearerEnd(plan.route(wire.colour()), seen).get(0), seen.side())));
        boolean patient = next.isEmpty() || ticksThought < Ticks.of(PATIENCE_SECONDS);
        List<Cell> traced = patient ? plan.think() : List.of();
        if (!traced.isEmpty()) {
            busyTicks = lookTicks(seen, traced, 1 / EYE_SPEED);
            ticksThought += busyTicks;
        } else if (next.isPresent()) {
            lay(plan, next.get().colour(), seen);
        }
    }

    private static boolean lies(WireView.Wire wire, List<Cell> route) {
        return wire.joined()
                && wire.cells().size() == route.size()
                && wire.cells().containsAll(route);
    }

    private void lay(WirePlan plan, int colour, WireView seen) {
        List<Cell> route = fromNearerEnd(plan.route(colour), seen);
        hand.trace(misread(plan, colour, route.get(0), seen).orElse(route), seen.side());
        justLaid = OptionalInt.of(colour);
        ticksThought = 0;
        // The bot must see the wire land before it can judge it.
        busyTicks = profile.reactionTicks();
    }

    /** Returns the route to a decoy if the bot mistakes it for the real terminal. Each decoy gets one chance. */
    private Optional<List<Cell>> misread(WirePlan plan, int colour, Cell start, WireView seen) {
        for (WireView.Terminal terminal : seen.terminals()) {
            if (terminal.symbol() == colour + WireOptions.MAX_PAIRS
                    && decoysKnown.add(colour)
                    && rng.chance(MISREAD_PER_AIM_ERROR * profile.aimError() / seen.lightAt(terminal.cell()))) {
                return Optional.of(plan.cheapest(colour, start, terminal.cell()))
                        .filter(route -> !route.isEmpty());
            }
        }
        return Optional.empty();
    }

    private List<Cell> fromNearerEnd(List<Cell> route, WireView seen) {
        List<Cell> reversed = new ArrayList<>(route);
        Collections.reverse(reversed);
        return hand.distanceTo(route.get(0), seen.side()) <= hand.distanceTo(reversed.get(0), seen.side())
                ? route
                : reversed;
    }

    /** Returns the ticks that the bot needs to look at the cells. Dim ones take longer. */
    private int lookTicks(WireView seen, List<Cell> cells, double pressesEach) {
        double effort =
                cells.stream().mapToDouble(cell -> 1 / seen.lightAt(cell)).sum();
        return (int) Math.round(effort * pressesEach * profile.pressTicks());
    }
}
