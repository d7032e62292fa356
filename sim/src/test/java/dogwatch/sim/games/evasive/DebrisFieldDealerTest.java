package dogwatch.sim.games.evasive;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebrisFieldDealerTest {
    private static final int SEEDS = 40;

    private static Setup<EvasiveOptions> setup(int difficulty, List<Modifier> modifiers) {
        return Setup.practice(EvasiveTable.GAME, difficulty, modifiers, 1, Player.HUMAN);
    }

    @Property(tries = 100, seed = "1")
    void everyStretchCanBeFlownHoweverTheLastOneWas(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 5) int difficulty,
            @ForAll @IntRange(max = 2) int halves) {
        Setup<EvasiveOptions> setup = setup(difficulty, Modifier.allAt(halves / 2.0));
        int allowance = setup.options().route().allowance();
        DebrisFieldDealer dealer = new DebrisFieldDealer(setup);
        Rng rng = new Rng(seed);
        DebrisField first = dealer.first(rng);
        Course flown = rng.pick(first.helm().coursesTo(first.gate(), allowance));
        for (DebrisField stretch : List.of(first, dealer.after(flown, rng))) {
            List<Course> clear = stretch.helm().coursesTo(stretch.gate(), allowance).stream()
                    .filter(course -> course.gap(stretch.allRocks()) > 0 && course.gap(stretch.blindPatches()) > 0)
                    .toList();
            assertThat(clear).contains(stretch.proof()).anyMatch(course -> course.gap(stretch.pod()) < 0);
            assertThat(clear.stream().mapToInt(Course::fuel).min()).hasValue(stretch.leastFuel());
            assertThat(stretch.proof().gap(stretch.allRocks())).isGreaterThan(0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void whatTheChartShowsIsEnoughToWinUnderEveryModifier(int difficulty) {
        for (int seed = 1; seed <= 10; seed++) {
            EvasiveTable table = new EvasiveTable(difficulty, seed, Modifier.allAt(1));
            assertThat(table.play(DebrisFieldDealerTest::roomiestOnAverage).outcome())
                    .as("seed %d", seed)
                    .isEqualTo(Outcome.SUCCESS);
        }
    }

    /** Watches the wavering drift arrows for a while, and then takes the course that keeps furthest from their mean. */
    private static Course roomiestOnAverage(EvasiveTable table) {
        int readings = 20;
        List<DriftingObject> mean = new ArrayList<>(table.view().chart().rocks());
        mean.replaceAll(rock -> rock.withDrift(Vec.ZERO));
        for (int reading = 0; reading < readings; reading++) {
            List<DriftingObject> shown = table.view().chart().rocks();
            mean.replaceAll(rock -> rock.withDrift(
                    rock.drift().plus(shown.get(rock.id()).drift().times(1.0 / readings))));
            table.run(Ticks.of(0.8));
        }
        List<DriftingObject> patches = table.view().chart().blindPatches();
        return Collections.max(
                table.courses().stream()
                        .filter(course -> course.gap(patches) > 0)
                        .toList(),
                Comparator.comparingDouble(course -> course.gap(mean)));
    }

    @ParameterizedTest
    @EnumSource(Recipe.class)
    void noFixedRecipeWinsOften(Recipe recipe) {
        long wins = LongStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> new EvasiveTable(3, seed).play(table -> recipe.choose(table.view())))
                .filter(result -> result.outcome() == Outcome.SUCCESS)
                .count();
        assertThat((double) wins / SEEDS).isLessThanOrEqualTo(0.15);
    }

    @Test
    void hiddenRocksLieStillInsideTheBlindPatches() {
        DebrisFieldDealer dealer = new DebrisFieldDealer(setup(3, Modifier.allAt(1)));
        List<DebrisField> stretches = LongStream.range(0, 10)
                .mapToObj(seed -> dealer.first(new Rng(seed)))
                .toList();
        assertThat(stretches).anyMatch(stretch -> !stretch.hidden().isEmpty());
        for (DebrisField stretch : stretches) {
            for (DriftingObject rock : stretch.hidden()) {
                assertThat(stretch.blindPatches())
                        .anyMatch(patch -> patch.start().distanceTo(rock.at(10)) + rock.radius() <= patch.radius());
            }
        }
    }
}
