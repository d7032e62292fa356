package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Deals puzzles. It fills the bottles at random, plays safe moves, and asks for whatever ends up in the cabin. So every
 * puzzle has a solution.
 */
final class GasDealer {
    private static final int MOST_TRIES = 20_000;
    private static final int LAYERS = 2;
    private static final int LEAST_OXYGEN = 2;

    /** The most of one gas that the cabin's gauge has room for. */
    private static final int MOST_NITROGEN = 14;

    /** A target that is too large to hold back any move. */
    private static final GasAmount ANY_AIR = new GasAmount(99, 99, 0);

    private static final List<GasAmount> CLEAN = List.of(
            new GasAmount(0, 2, 0),
            new GasAmount(0, 3, 0),
            new GasAmount(1, 1, 0),
            new GasAmount(1, 2, 0),
            new GasAmount(1, 3, 0),
            new GasAmount(2, 1, 0),
            new GasAmount(2, 2, 0));

    /** Most of these burn by themselves, and so need nitrogen in the tank before them. */
    private static final List<GasAmount> DIRTY = List.of(
            new GasAmount(1, 0, 1),
            new GasAmount(2, 0, 1),
            new GasAmount(2, 1, 1),
            new GasAmount(1, 2, 1),
            new GasAmount(0, 2, 1));

    /**
     * A puzzle as it was dealt.
     *
     * @param solution the numbers of the valves that the dealer opened
     */
    record Deal(Manifold manifold, List<Integer> solution) {}

    private final GasOptions.Puzzle puzzle;
    private final int measures;
    private final Rng rng;

    GasDealer(GasOptions.Puzzle puzzle, int extraMeasures, Rng rng) {
        this.puzzle = puzzle;
        this.measures = Math.min(puzzle.measures() + extraMeasures, puzzle.bottles() * LAYERS - 1);
        this.rng = rng;
    }

    Deal deal() {
        Deal last = null;
        for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
            Deal deal = playThrough(randomManifold());
            if (deal != null) {
                last = deal;
                if (needsThought(deal.manifold())) {
                    break;
                }
            }
        }
        if (last == null) {
            throw new IllegalArgumentException("no puzzle can be dealt with " + puzzle);
        }
        return last;
    }

    /** With a holding tank, no recipe may work, and every solution must dilute a measure that burns by itself. */
    private boolean needsThought(Manifold manifold) {
        return puzzle.tanks() == 0
                || (!GasRecipes.anySolves(manifold, puzzle.aimlessTries(), rng)
                        && GasSolver.shortest(
                                        manifold,
                                        (now, valve) ->
                                                !manifold.delivery(now, valve).burns())
                                .isEmpty());
    }

    private Manifold randomManifold() {
        List<Valve> valves = taps();
        List<List<GasAmount>> bottles = new ArrayList<>();
        for (int bottle = 0; bottle < puzzle.bottles(); bottle++) {
            boolean reachesScrubber = valves.contains(new Valve.Tap(bottle, Tank.A))
                    || (puzzle.crossover() && valves.contains(new Valve.Tap(bottle, Tank.B)));
            List<GasAmount> layers = new ArrayList<>();
            for (int layer = 0; layer < LAYERS; layer++) {
                layers.add(layer > 0 && !puzzle.layered() ? layers.get(0) : blend(reachesScrubber, bottles));
            }
            bottles.add(layers);
        }
        if (puzzle.tanks() > 0) {
            valves.add(new Valve.Outlet(Tank.A, Tank.CABIN));
        }
        if (puzzle.tanks() > 1) {
            if (puzzle.crossover()) {
                valves.add(new Valve.Outlet(Tank.B, Tank.A));
            }
            valves.add(new Valve.Outlet(Tank.B, Tank.CABIN));
        }
        return new Manifold(bottles, valves, puzzle.tankSize(), ANY_AIR.total(), puzzle.scrubs(), ANY_AIR);
    }

    /** Picks a blend that no earlier bottle starts with. */
    private GasAmount blend(boolean mayBeDirty, List<List<GasAmount>> earlier) {
        List<GasAmount> blends = new ArrayList<>(mayBeDirty && rng.chance(puzzle.dirtyShare()) ? DIRTY : CLEAN);
        earlier.forEach(bottle -> blends.remove(bottle.get(0)));
        return rng.pick(blends);
    }

    /** Pipes the bottles from left to right, so that no pipes cross. A bottle between two tanks may feed both. */
    private List<Valve> taps() {
        int count = puzzle.bottles();
        List<Valve> taps = new ArrayList<>();
        int firstOfA = puzzle.tanks() == 0 ? count : 1;
        int firstOfB = puzzle.tanks() < 2 ? count : count - 1 - rng.nextInt(2);
        for (int bottle = 0; bottle < count; bottle++) {
            taps.add(new Valve.Tap(bottle, bottle < firstOfA ? Tank.CABIN : bottle < firstOfB ? Tank.A : Tank.B));
        }
        if (firstOfB < count) {
            boolean fromLeft = rng.chance(0.5);
            taps.add(firstOfB, fromLeft ? new Valve.Tap(firstOfB - 1, Tank.B) : new Valve.Tap(firstOfB, Tank.A));
        }
        if (firstOfA < count && (firstOfB == count || rng.chance(0.5))) {
            taps.add(firstOfA, rng.chance(0.5) ? new Valve.Tap(0, Tank.A) : new Valve.Tap(firstOfA, Tank.CABIN));
        }
        return taps;
    }

    /** Plays harmless moves at random, and returns null unless they use every tank and leave good air in the cabin. */
    private @Nullable Deal playThrough(Manifold manifold) {
        GasLevels now = manifold.untouched();
        List<Integer> solution = new ArrayList<>();
        int drawn = 0;
        boolean diluted = false;
        for (int move = nextMove(manifold, now, true); move >= 0; move = nextMove(manifold, now, drawn < measures)) {
            Valve valve = manifold.valves().get(move);
            drawn += valve instanceof Valve.Tap ? 1 : 0;
            diluted |= manifold.delivery(now, valve).burns();
            now = manifold.open(now, valve);
            solution.add(move);
        }
        GasAmount air = now.cabin();
        boolean good = drawn == measures
                && (diluted || puzzle.tanks() == 0)
                && now.tankA().total() + now.tankB().total() == 0
                && (puzzle.tanks() < 2 || solution.contains(manifold.valves().indexOf(newestOutlet())))
                && air.total() >= puzzle.leastUnits()
                && air.oxygen() >= LEAST_OXYGEN
                && air.nitrogen() > air.oxygen()
                && air.nitrogen() <= MOST_NITROGEN;
        return good ? new Deal(manifold.needing(air, air.total() + puzzle.cabinSpare()), List.copyOf(solution)) : null;
    }

    private Valve newestOutlet() {
        return new Valve.Outlet(Tank.B, puzzle.crossover() ? Tank.A : Tank.CABIN);
    }

    /** Returns a harmless valve's number, or -1. It leaves the scrubber alone while tank A can still be filled. */
    private int nextMove(Manifold manifold, GasLevels now, boolean mayDraw) {
        List<Integer> moves = new ArrayList<>();
        boolean roomInA = false;
        for (int number = 0; number < manifold.valves().size(); number++) {
            Valve valve = manifold.valves().get(number);
            boolean wanted = valve instanceof Valve.Outlet outlet ? !(outlet.scrubs() && roomInA) : mayDraw;
            boolean deadEnd = valve.to() == Tank.A && now.scrubs() == manifold.scrubs();
            if (wanted && !deadEnd && manifold.harmless(now, valve)) {
                moves.add(number);
                roomInA |= valve.to() == Tank.A;
            }
        }
        return moves.isEmpty() ? -1 : rng.pick(moves);
    }
}
