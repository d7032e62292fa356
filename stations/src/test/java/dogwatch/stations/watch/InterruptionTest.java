package dogwatch.stations.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.stations.kit.TestShip;
import dogwatch.stations.shipplan.TestShips;
import org.junit.jupiter.api.Test;

class InterruptionTest {
    private final ShipState quiet = TestShips.quiet();

    private static RuleCommand taskAt(Station station) {
        return new GameMasterCommand.RaiseTask("", station, SystemId.HULL, null, 1);
    }

    @Test
    void onlyATaskAtThePlayersOwnStationStopsFastForward() {
        ShipState raised = TestShips.after(quiet, taskAt(Station.SENSORS));

        assertThat(Interruption.between(quiet, raised, Station.SENSORS)).contains(Interruption.TASK);
        assertThat(Interruption.between(quiet, raised, Station.ENGINEERING)).isEmpty();
        assertThat(Interruption.between(raised, TestShips.later(raised, 1), Station.SENSORS))
                .isEmpty();
    }

    @Test
    void aTaskThatIsAboutToExpireStopsItOnce() {
        TestShip rig = new TestShip();
        ShipState raised = rig.obey(taskAt(Station.SENSORS));
        ShipState late = rig.pass(raised.openTasks().get(0).plan().timeLimit() - 10);

        assertThat(Interruption.between(raised, late, Station.SENSORS)).contains(Interruption.DEADLINE);
        assertThat(Interruption.between(late, rig.pass(1), Station.SENSORS)).isEmpty();
    }

    @Test
    void anIncidentStopsItAtEveryStation() {
        ShipState burning = TestShips.after(
                quiet, TestShips.incident(Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.CARGO_HOLD));

        assertThat(Interruption.between(quiet, burning, Station.COMMAND)).contains(Interruption.INCIDENT);
    }
}
