package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Ways to play that never look ahead. The dealer rejects a puzzle that one of them solves. */
final class GasRecipes {
    private GasRecipes() {}

    /** Returns whether a rule of thumb solves the puzzle, or opening harmless taps at random soon does. */
    static boolean anySolves(Manifold manifold, int aimlessTries, Rng rng) {
        List<ToIntFunction<GasAmount>> tastes = List.of(
                mix -> 0,
                GasAmount::total,
                mix -> -mix.total(),
                mix -> mix.nitrogen() - mix.oxygen(),
                mix -> mix.oxygen() - mix.nitrogen(),
                GasAmount::fuel,
                mix -> -mix.fuel());
        List<Valve> backwards = new ArrayList<>(manifold.valves());
        Collections.reverse(backwards);
        return tastes.stream()
                        .anyMatch(taste ->
                                solves(manifold, manifold.valves(), taste) || solves(manifold, backwards, taste))
                || IntStream.range(0, aimlessTries)
                        .anyMatch(attempt -> solves(manifold, manifold.valves(), mix -> rng.nextInt(Short.MAX_VALUE)));
    }

    /** Opens the tap whose measure is liked best among those that fit, and an outlet only when none does. */
    private static boolean solves(Manifold manifold, List<Valve> order, ToIntFunction<GasAmount> taste) {
        GasLevels now = manifold.untouched();
        while (!now.cabin().equals(manifold.target())) {
            Valve best = null;
            int bestLiking = Integer.MIN_VALUE;
            for (Valve valve : order) {
                if (!manifold.harmless(now, valve)
                        || (valve instanceof Valve.Tap && overshoots(manifold, now, valve))) {
                    continue;
                }
                int liking =
                        valve instanceof Valve.Tap ? taste.applyAsInt(manifold.delivery(now, valve)) : Short.MIN_VALUE;
                if (liking > bestLiking) {
                    best = valve;
                    bestLiking = liking;
                }
            }
            if (best == null) {
                return false;
            }
            now = manifold.open(now, best);
        }
        return true;
    }

    /** Returns whether the gas in the tanks would be too much for the cabin, once it has passed their filters. */
    private static boolean overshoots(Manifold manifold, GasLevels now, Valve tap) {
        GasLevels next = manifold.open(now, tap);
        int oxygen =
                next.cabin().oxygen() + next.tankA().oxygen() + next.tankB().oxygen();
        int nitrogen = next.cabin().nitrogen() + next.tankA().nitrogen();
        return !new GasAmount(oxygen, nitrogen, 0).fitsIn(manifold.target());
    }
}
