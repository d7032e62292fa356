package dogwatch.sim.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fixed ways to play, written apart from the dealer's own. Each heeds the forecast, and so never has an accident. */
class GasRecipesTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 40);

    private enum Recipe {
        LEFT_TO_RIGHT,
        RIGHT_TO_LEFT,
        BIGGEST_FIRST,
        NITROGEN_FIRST,
        OXYGEN_FIRST,
        EMPTY_TANKS_AT_ONCE,
        KEEP_THE_PROPORTION,
        AT_RANDOM;

        double liking(Manifold manifold, GasLevels now, Valve valve, Rng rng) {
            GasAmount gas = manifold.delivery(now, valve);
            GasAmount sum = now.cabin().plus(now.tankA()).plus(now.tankB()).plus(gas);
            GasAmount target = manifold.target();
            if (valve instanceof Valve.Outlet && this != AT_RANDOM) {
                return this == EMPTY_TANKS_AT_ONCE ? 1000 : -1000;
            }
            return switch (this) {
                case LEFT_TO_RIGHT, EMPTY_TANKS_AT_ONCE -> 0;
                case RIGHT_TO_LEFT -> manifold.valves().indexOf(valve);
                case BIGGEST_FIRST -> gas.total();
                case NITROGEN_FIRST -> gas.nitrogen();
                case OXYGEN_FIRST -> gas.oxygen();
                case KEEP_THE_PROPORTION ->
                    -Math.abs(sum.oxygen() * target.nitrogen() - sum.nitrogen() * target.oxygen());
                case AT_RANDOM -> rng.nextDouble();
            };
        }

        boolean solves(Manifold manifold, Rng rng) {
            GasLevels now = manifold.untouched();
            while (true) {
                Valve best = null;
                double most = Double.NEGATIVE_INFINITY;
                for (Valve valve : manifold.valves()) {
                    if (manifold.harmless(now, valve) && fits(manifold, manifold.open(now, valve))) {
                        double liking = liking(manifold, now, valve, rng);
                        best = liking > most ? valve : best;
                        most = Math.max(most, liking);
                    }
                }
                if (best == null) {
                    return now.cabin().equals(manifold.target());
                }
                now = manifold.open(now, best);
            }
        }

        private static boolean fits(Manifold manifold, GasLevels now) {
            GasAmount sum = now.cabin().plus(now.tankA());
            return new GasAmount(sum.oxygen() + now.tankB().oxygen(), sum.nitrogen(), 0).fitsIn(manifold.target());
        }
    }

    private static List<Manifold> puzzles(int difficulty) {
        return LongStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> new GasTable(difficulty, seed).view().manifold())
                .toList();
    }

    private static double rate(Recipe recipe, List<Manifold> puzzles) {
        Rng rng = new Rng(1);
        return (double) puzzles.stream()
                        .filter(puzzle -> recipe.solves(puzzle, rng))
                        .count()
                / puzzles.size();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void noRecipeSolvesManyPuzzles(int difficulty) {
        List<Manifold> puzzles = puzzles(difficulty);
        for (Recipe recipe : Recipe.values()) {
            assertThat(rate(recipe, puzzles)).as("%s", recipe).isLessThanOrEqualTo(0.15);
        }
    }

    @Test
    void aRecipeOftenSolvesTheEasiestPuzzles() {
        assertThat(rate(Recipe.KEEP_THE_PROPORTION, puzzles(1))).isGreaterThan(0.3);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    void everySolutionMustDiluteAMeasureThatBurnsByItself(int difficulty) {
        assertThat(puzzles(difficulty))
                .allSatisfy(puzzle -> assertThat(GasSolver.shortest(
                                puzzle,
                                (now, valve) -> !puzzle.delivery(now, valve).burns()))
                        .isEmpty());
    }
}
