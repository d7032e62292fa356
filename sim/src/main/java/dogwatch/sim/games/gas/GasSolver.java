package dogwatch.sim.games.gas;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Searches for an order of valves that fills the cabin. */
final class GasSolver {
    private GasSolver() {}

    private record Step(
            GasLevels contents, int valve, @Nullable Step before) {}

    /** Returns the numbers of the fewest valves that fill the cabin, using only the moves that are allowed. */
    static Optional<List<Integer>> shortest(Manifold manifold, BiPredicate<GasLevels, Valve> allowed) {
        Set<GasLevels> seen = new LinkedHashSet<>();
        Deque<Step> waiting = new ArrayDeque<>(List.of(new Step(manifold.untouched(), -1, null)));
        while (!waiting.isEmpty()) {
            Step step = waiting.removeFirst();
            for (int number = 0; number < manifold.valves().size(); number++) {
                Valve valve = manifold.valves().get(number);
                if (!manifold.harmless(step.contents(), valve) || !allowed.test(step.contents(), valve)) {
                    continue;
                }
                Step next = new Step(manifold.open(step.contents(), valve), number, step);
                if (next.contents().cabin().equals(manifold.target())) {
                    return Optional.of(pathTo(next));
                }
                if (seen.add(next.contents())) {
                    waiting.addLast(next);
                }
            }
        }
        return Optional.empty();
    }

    private static List<Integer> pathTo(Step last) {
        Deque<Integer> path = new ArrayDeque<>();
        for (Step step = last; step.before() != null; step = step.before()) {
            path.addFirst(step.valve());
        }
        return List.copyOf(path);
    }
}
