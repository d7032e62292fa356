package dogwatch.sim.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GasModifiersTest {
    private static GasTable under(ModifierType type) {
        return new GasTable(3, 1, Modifier.drill(type, 1));
    }

    @Test
    void jammingHidesABottleUntilItsValveHasBeenSelectedForAMoment() {
        GasTable table = under(ModifierType.JAMMING);
        GasView first = table.view();
        assertThat(first.unread()).hasSize(3);
        int bottle = first.unread().get(0);
        assertThat(first.manifold().bottles().get(bottle)).containsOnly(GasAmount.EMPTY);

        List<Valve> valves = first.manifold().valves();
        table.act(new GasAction.Select(valves.indexOf(Lists.find(
                valves, valve -> valve instanceof Valve.Tap tap && tap.bottle() == bottle))));
        table.run(Ticks.of(0.7));
        assertThat(table.view().forecast()).isEmpty();
        table.run(Ticks.of(0.2));
        assertThat(table.view().manifold().bottles().get(bottle))
                .isEqualTo(new GasTable(3, 1).view().manifold().bottles().get(bottle));
    }

    @Test
    void lowPowerSlowsTheFlow() {
        GasTable weak = under(ModifierType.LOW_POWER);
        GasTable sound = new GasTable(3, 1);
        List.of(weak, sound).forEach(table -> table.open(table.solution().subList(0, 1)));
        assertThat(sound.match.tick()).isEqualTo(Ticks.of(0.7));
        assertThat(weak.match.tick()).isEqualTo(Ticks.of(1.26));
    }

    @Test
    void aDamagedTankLeaksNitrogenWhenLeftAloneUntilItsFuelBurns() {
        GasTable damaged = under(ModifierType.DAMAGE);
        GasTable sound = new GasTable(3, 1);
        for (GasTable table : List.of(damaged, sound)) {
            for (int valve : table.solution()) {
                GasAmount held = table.view().contents().tankA();
                if (held.fuel() == 0 || held.oxygen() == 0) {
                    table.play(new GasAction.Open(valve));
                }
            }
        }
        GasAmount held = sound.view().contents().tankA();
        damaged.run(Ticks.of(4));
        assertThat(damaged.view().contents().tankA()).isEqualTo(held);
        damaged.run(Ticks.of(1));
        assertThat(damaged.view().contents().tankA()).isEqualTo(held.minus(new GasAmount(0, 1, 0)));

        damaged.run(Ticks.of(30));
        sound.run(Ticks.of(35));
        assertThat(damaged.view().tally().triesLeft()).isEqualTo(2);
        assertThat(sound.view().contents().tankA()).isEqualTo(held);
    }

    @Test
    void withNoHoldingTankDamageMakesTheCabinLeak() {
        GasTable table = new GasTable(1, 1, Modifier.drill(ModifierType.DAMAGE, 1));
        table.play(new GasAction.Open(0));
        GasAmount held = table.view().contents().cabin();
        table.run(Ticks.of(5));
        assertThat(table.view().contents().cabin()).isEqualTo(held.minus(new GasAmount(0, 1, 0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void stressAddsTwoMeasuresToTheDealersSolution(int difficulty) {
        GasOptions options = GasOptions.at(difficulty);
        GasDealer.Deal deal =
                new GasDealer(options.puzzle(), options.handicaps().extraMeasuresAt(1), new Rng(1)).deal();
        assertThat(deal.solution())
                .filteredOn(valve -> deal.manifold().valves().get(valve) instanceof Valve.Tap)
                .hasSize(options.puzzle().measures() + 2);
        assertThat(new GasTable(difficulty, 1, Modifier.drill(ModifierType.STRESS, 1))
                        .view()
                        .tally()
                        .par())
                .isGreaterThan(new GasTable(difficulty, 1).view().tally().par());
    }

    @Test
    void aGlitchTakesTheForecastAwayForTwoSecondsInFive() {
        GasTable table = under(ModifierType.GLITCH);
        int blind = 0;
        for (int tick = 0; tick < Ticks.of(10); tick++) {
            blind += table.view().forecast().isEmpty() ? 1 : 0;
            table.run(1);
        }
        assertThat(blind).isEqualTo(Ticks.of(4));
    }
}
