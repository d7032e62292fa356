package dogwatch.sim.games.evasive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Ticks;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class EvasiveModifiersTest {
    private final EvasiveView plain = new EvasiveTable(3, 1).view();

    private static EvasiveTable under(ModifierType type, long seed) {
        return new EvasiveTable(
                3,
                seed,
                Modifier.allAt(1).stream()
                        .filter(modifier -> modifier.type() == type)
                        .toList());
    }

    @Test
    void jammingHidesRocksThatTheAlarmMissesAndTheShipCanHit() {
        assertThat(plain.chart().blindPatches()).isEmpty();
        int surprises = 0;
        for (int seed = 1; seed <= 10; seed++) {
            EvasiveTable table = under(ModifierType.JAMMING, seed);
            EvasiveView.Chart chart = table.view().chart();
            assertThat(chart.blindPatches()).hasSize(2);
            Course gamble = table.courses().stream()
                    .filter(course -> course.gap(chart.rocks()) > 0)
                    .min(Comparator.comparingDouble(course -> course.gap(chart.blindPatches())))
                    .orElseThrow();
            table.plot(gamble);
            assertThat(table.view().warnings()).isEmpty();
            table.fly(gamble);
            surprises += table.view().tally().damage() > 0 ? 1 : 0;
        }
        assertThat(surprises).isPositive();
    }

    @Test
    void damageWeakensTheBurnsAndAddsNoFuel() {
        EvasiveView view = under(ModifierType.DAMAGE, 1).view();
        assertThat(view.chart().helm().notch())
                .isEqualTo(plain.chart().helm().notch().times(0.75));
        assertThat(view.tank()).isEqualTo(plain.tank());
    }

    @Test
    void lowPowerShortensTheAlarmAndNarrowsTheGate() {
        EvasiveView view = under(ModifierType.LOW_POWER, 1).view();
        assertThat(view.alarmSeconds()).isCloseTo(0.3 * plain.alarmSeconds(), within(1e-9));
        assertThat(view.chart().gate().halfWidth())
                .isCloseTo(0.7 * plain.chart().gate().halfWidth(), within(1e-9));
    }

    @Test
    void stressSpeedsTheRocksUp() {
        double fastest = EvasiveOptions.at(3).debris().fastest();
        assertThat(plain.chart().rocks()).allMatch(rock -> rock.drift().length() <= fastest);
        assertThat(under(ModifierType.STRESS, 1).view().chart().rocks())
                .anyMatch(rock -> rock.drift().length() > fastest);
    }

    @Test
    void aGlitchMakesTheDriftWaverUntilTheLaunch() {
        EvasiveTable table = under(ModifierType.GLITCH, 1);
        List<DriftingObject> first = table.view().chart().rocks();
        table.run(Ticks.of(1));
        assertThat(table.view().chart().rocks())
                .isNotEqualTo(first)
                .isNotEqualTo(plain.chart().rocks());
        table.plot(table.roomiest());
        table.act(new EvasiveAction.Launch());
        assertThat(table.view().chart().rocks()).isEqualTo(plain.chart().rocks());
    }
}
