package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RepairKind;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The repairs that the crew start, and the parts that they use. */
class StartedRepairsTest {
    private static ShipState ship(int parts, String reactor) {
        return begin(3, "course: {lanes: []}, parts: %d, systems: {id: 'reactor', %s}".formatted(parts, reactor));
    }

    private static ShipState starting(ShipState ship, RepairKind repair) {
        return doing(ship, new CrewCommand.StartRepair(SystemId.REACTOR, repair));
    }

    private static ShipState ending(ShipState ship, Outcome outcome) {
        return doing(
                ship, new GameMasterCommand.ForceOutcome(ship.openTasks().get(0).id(), outcome));
    }

    @ParameterizedTest
    @CsvSource({"PATCH, 1, false, 55", "OVERHAUL, 3, true, 75"})
    void eachUsesAPartAndHasItsOwnLevelAndGain(RepairKind repair, int level, boolean offline, double health) {
        ShipState started = starting(ship(4, "value: 40"), repair);
        assertThat(started.supplies().allParts()).isEqualTo(3);
        assertThat(started.openTasks().get(0).plan().minigameDifficulty()).isEqualTo(level);
        assertThat(started.system(SystemId.REACTOR).offline()).isEqualTo(offline);
        assertThat(ending(started, Outcome.SUCCESS).system(SystemId.REACTOR))
                .isEqualTo(SystemState.of(SystemId.REACTOR, health, false));
    }

    @Test
    void aFailedOverhaulLosesThePartAndACancelledOneKeepsIt() {
        ShipState before = ship(4, "value: 40");
        ShipState started = starting(before, RepairKind.OVERHAUL);
        ShipState failed = ending(started, Outcome.FAILURE);
        assertThat(failed.systems()).isEqualTo(before.systems());
        assertThat(failed.supplies().allParts()).isEqualTo(3);

        ShipState cancelled = doing(
                started, new CrewCommand.ChooseCure(started.openTasks().get(0).id(), Option.CANCEL));
        assertThat(cancelled.systems()).isEqualTo(before.systems());
        assertThat(Scoring.of(cancelled)).isEqualTo(Scoring.of(before));
    }

    @Test
    void anOverhaulDoesNotBringBackWhatTheGameMasterTookOfflineMeanwhile() {
        ShipState started = starting(ship(4, "value: 40"), RepairKind.OVERHAUL);
        ShipState ended =
                ending(doing(started, new GameMasterCommand.SetOnline(SystemId.REACTOR, false)), Outcome.FAILURE);
        assertThat(after(ended, 1).system(SystemId.REACTOR).offline()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"value: 0", "value: 12, status: 'offline'"})
    void withNoPartsTheSlowRepairStillLiftsASystemToThirty(String state) {
        ShipState ship = ship(0, state);
        assertThatThrownBy(() -> starting(ship, RepairKind.PATCH)).hasMessage("refused.no_parts");
        ShipState slow = starting(ship, RepairKind.SLOW);
        assertThat(slow.openTasks().get(0).plan().game()).isEmpty();
        assertThat(crewed(slow, 90).system(SystemId.REACTOR)).isEqualTo(SystemState.of(SystemId.REACTOR, 30, false));
    }

    @Test
    void aRepairThatCannotHelpIsRefusedWithTheReason() {
        assertThatThrownBy(() -> starting(ship(4, "value: 100"), RepairKind.PATCH))
                .hasMessageStartingWith("refused.undamaged");
        assertThatThrownBy(() -> starting(ship(4, "value: 10"), RepairKind.SLOW))
                .hasMessage("refused.parts_left");
        assertThatThrownBy(() -> starting(ship(0, "value: 30"), RepairKind.SLOW))
                .hasMessage("refused.above_slow[30]");
        assertThatThrownBy(() -> starting(starting(ship(4, "value: 10"), RepairKind.PATCH), RepairKind.PATCH))
                .hasMessageStartingWith("refused.repair_under_way");
    }

    @Test
    void theShipsOwnPartsGoBeforeThoseOfTheStores() {
        Supplies both = Supplies.atTheStartOf(Script.blank()).withParts(1).withStoreParts(2);
        assertThat(both.withAllParts(2)).isEqualTo(both.withParts(0));
        assertThat(both.withAllParts(1)).isEqualTo(both.withParts(0).withDrawnParts(1));
    }
}
