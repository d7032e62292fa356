package dogwatch.sim.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.gas.GasView.Phase;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GasGameTest {
    @Property(tries = 60, seed = "1")
    void everyPuzzleCanBeSolvedInTimeAndWithinPar(
            @ForAll @IntRange(min = 1, max = 5) int difficulty, @ForAll long seed, @ForAll boolean handicapped) {
        GasTable table = new GasTable(
                difficulty, seed, Modifier.allAt(handicapped ? 1 : 0).toArray(Modifier[]::new));
        while (!table.match.over()) {
            table.readEveryBottle();
            table.open(table.solution());
        }
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.view().tally().opened())
                .isLessThanOrEqualTo(table.view().tally().par());
    }

    @ParameterizedTest
    @EnumSource(TankAccident.class)
    void anAccidentCostsATryAndTheThirdFailsEvenWithAPartialInHand(TankAccident accident) {
        GasTable table = new GasTable(3, 1);
        table.open(table.causing(accident));
        assertThat(table.view().tally().triesLeft()).isEqualTo(2);
        assertThat(table.view().contents()).isEqualTo(table.view().manifold().untouched());

        table.open(table.missingBy(2));
        table.play(new GasAction.Flush());
        table.open(table.causing(accident));
        assertThat(table.match.over()).isTrue();
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.result().reason().key()).isEqualTo("gas_mix.reason." + Keys.of(accident));
        assertThat(table.result().nearMiss()).isEqualTo(Message.of("gas_mix.near.had_partial"));
    }

    @Test
    void aNearMixIsKeptThroughAFlushAndEarnsAPartial() {
        GasTable table = new GasTable(3, 1);
        table.open(table.missingBy(2));
        table.play(new GasAction.Flush());
        assertThat(table.result().outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(table.result().sideEffects())
                .singleElement()
                .extracting(SideEffect::target)
                .isEqualTo("life_support");
    }

    @Test
    void aMixThreeUnitsOffFailsAsANearMiss() {
        GasTable table = new GasTable(3, 1);
        table.open(table.missingBy(3));
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.result().nearMiss()).isEqualTo(Message.of("gas_mix.near.almost_partial"));
    }

    @Test
    void flushingTheLastTryEndsTheMatch() {
        GasTable table = new GasTable(3, 1);
        for (int attempt = 0; attempt < 3; attempt++) {
            assertThat(table.match.over()).isFalse();
            table.open(table.missingBy(2));
            table.play(new GasAction.Flush());
        }
        assertThat(table.match.over()).isTrue();
        assertThat(table.result().outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void oneCabinOfTwoIsAPartial() {
        GasTable table = new GasTable(2, 1);
        Manifold first = table.view().manifold();
        table.open(table.solution());
        assertThat(table.view().manifold()).isNotEqualTo(first);
        assertThat(table.result().outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void wastedMovesAndWastedTimeBothCostMarks() {
        GasTable clean = new GasTable(3, 1);
        clean.open(clean.solution());
        GasTable wasteful = new GasTable(3, 1);
        wasteful.open(wasteful.solution().subList(0, 3));
        wasteful.play(new GasAction.Flush());
        wasteful.open(wasteful.solution());
        GasTable slow = new GasTable(3, 1);
        slow.run(Ticks.of(30));
        slow.open(slow.solution());
        assertThat(clean.result().score()).isEqualTo(1000);
        assertThat(List.of(wasteful.result().score(), slow.result().score()))
                .allMatch(score -> score >= 600 && score < 950);
    }

    @Test
    void whileGasFlowsTheSelectionMovesButNoValveOpens() {
        GasTable table = new GasTable(1, 1);
        table.act(new GasAction.Open(0));
        assertThat(table.view().phase()).isEqualTo(Phase.FLOWING);
        assertThat(table.act(new GasAction.Open(1)).accepted()).isFalse();
        table.act(new GasAction.Move(Direction.RIGHT));
        assertThat(table.view().selected()).isEqualTo(1);
    }

    @Test
    void theForecastIsWhatThenHappens() {
        GasTable table = new GasTable(5, 1);
        for (int valve : table.solution()) {
            table.act(new GasAction.Select(valve));
            Optional<GasAmount> forecast = table.view().forecast();
            table.play(new GasAction.Open(valve));
            assertThat(forecast)
                    .contains(table.view()
                            .contents()
                            .in(table.view().selectedValve().to()));
        }
    }
}
