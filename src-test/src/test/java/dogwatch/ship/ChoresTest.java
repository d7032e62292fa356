package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.chores.Chore;
import dogwatch.sim.chores.ChoreKind;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.crew.hands.ChoreSolver;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every chore, played from its panel alone. */
class ChoresTest {
    private static final int SEEDS = 100;
    private static final int MOST_INPUTS = 400;

    private record Played(int inputs, int slips) {}

    private static Played play(ChoreKind kind, int difficulty, long seed, Function<ControlPanel, ControlInput> player) {
        Chore chore = kind.deal(new Rng(seed), difficulty);
        List<Integer> values = chore.start();
        int slips = 0;
        for (int inputs = 1; inputs < MOST_INPUTS; inputs++) {
            Chore.Step step = chore.use(values, player.apply(chore.panel(values)));
            values = step.values();
            slips += step.verdict() == Chore.Verdict.SLIP ? 1 : 0;
            if (step.verdict() == Chore.Verdict.DONE) {
                return new Played(inputs, slips);
            }
        }
        return new Played(MOST_INPUTS, slips);
    }

    private static Played solve(ChoreKind kind, int difficulty, long seed) {
        return play(kind, difficulty, seed, panel -> {
            ControlInput input = ChoreSolver.next(kind, panel);
            assertThat(panel.takes(input)).isTrue();
            return input;
        });
    }

    private static double meanInputs(LongFunction<Played> play) {
        return LongStream.range(0, SEEDS)
                .mapToObj(play)
                .mapToInt(Played::inputs)
                .average()
                .orElseThrow();
    }

    @Property(tries = 3000)
    void anyDealCanBeSolvedFromItsPanelWithNoSlip(
            @ForAll ChoreKind kind, @ForAll @IntRange(min = 1, max = 5) int difficulty, @ForAll long seed) {
        Played played = solve(kind, difficulty, seed);

        assertThat(played.slips()).isZero();
        assertThat(played.inputs()).isBetween(1, 16);
    }

    @ParameterizedTest
    @EnumSource
    void mashingIsFarSlowerAndTheHardestTakesMoreThanTheEasiest(ChoreKind kind) {
        Rng rng = new Rng(1);
        double easiest = meanInputs(seed -> solve(kind, 1, seed));
        double hardest = meanInputs(seed -> solve(kind, 5, seed));
        double mashed = meanInputs(seed -> play(kind, 1, seed, panel -> rng.pick(panel.inputs())));
        System.out.println(
                kind + " inputs: easiest " + easiest + ", hardest " + hardest + ", easiest mashed " + mashed);

        assertThat(mashed).isGreaterThan(2 * easiest);
        // These two get harder by a narrower band and a longer chart, which take more care and no more inputs.
        if (kind != ChoreKind.PRESSURE && kind != ChoreKind.DOSE) {
            assertThat(hardest).isGreaterThan(easiest);
        }
    }

    @Test
    void theRepairsChoresUseAllSevenControls() {
        assertThat(ChoreKind.MECHANICAL.stream()
                        .map(kind -> kind.deal(new Rng(1), 1))
                        .flatMap(chore -> chore.panel(chore.start()).sections().stream())
                        .flatMap(section -> section.controls().stream())
                        .<Class<?>>map(Control::getClass)
                        .distinct())
                .containsExactlyInAnyOrder(Control.class.getPermittedSubclasses());
    }
}
