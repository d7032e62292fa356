package dogwatch.stations.shipplan;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WalkAnimationTest {
    @ParameterizedTest
    @EnumSource(Door.class)
    void everyDoorIsInTheWallBetweenItsRooms(Door door) {
        Point2D doorway = PlanLayout.doorway(door);
        for (Compartment room : List.of(door.one(), door.other())) {
            assertThat(PlanLayout.nearestIn(room, doorway).distance(doorway)).isEqualTo(PlanLayout.WALL / 2);
            assertThat(PlanLayout.roomAt(PlanLayout.inside(room, door))).contains(room);
        }
    }

    @ParameterizedTest
    @EnumSource(Compartment.class)
    void aWalkPassesThroughDoorsOnlyAndEndsInItsRoom(Compartment goal) {
        ShipState ship = TestShips.after(TestShips.quiet(), new LifeSupportCommand.MoveCrew("Tanaka", goal));
        WalkAnimation walker = new WalkAnimation(Station.LIFE_SUPPORT);
        walker.follow(ship.interior().person("Tanaka"));
        for (int step = 0; step < 120; step++) {
            ship = TestShips.later(ship, ShipTime.STEP_SECONDS);
            walker.follow(ship.interior().person("Tanaka"));
            for (int frame = 0; frame < 6; frame++) {
                Point2D before = walker.at();
                walker.advance(1 / 60.0);
                Point2D at = walker.at();
                boolean inDoorway = Door.ALL.stream()
                        .anyMatch(door -> PlanLayout.doorway(door).distance(at) < PlanLayout.DOOR_WIDTH / 2);
                assertThat(inDoorway || PlanLayout.roomAt(at).isPresent())
                        .as("clear of the walls at %s", at)
                        .isTrue();
                assertThat(at.distance(before)).isLessThan(6);
            }
        }
        assertThat(walker.at()).isEqualTo(PlanLayout.place(goal, Station.LIFE_SUPPORT));
    }

    @Test
    void aDoorThatShutsAheadTurnsTheWalkerBack() {
        ShipState ship = TestShips.later(
                TestShips.after(TestShips.quiet(), new LifeSupportCommand.MoveCrew("Lindqvist", Compartment.BRIDGE)),
                2);
        WalkAnimation walker = new WalkAnimation(Station.SENSORS);
        walker.follow(ship.interior().person("Lindqvist"));
        assertThat(walker.wayAhead(ship.interior())).endsWith(PlanLayout.place(Compartment.BRIDGE, Station.SENSORS));

        ship = TestShips.later(
                TestShips.after(ship, new LifeSupportCommand.SetDoors(Compartment.SENSOR_BAY, false)), 1);
        walker.follow(ship.interior().person("Lindqvist"));
        walker.advance(2);

        assertThat(PlanLayout.roomAt(walker.at())).contains(Compartment.SENSOR_BAY);
        assertThat(walker.wayAhead(ship.interior())).isEmpty();
        assertThat(CrewActivity.of(ship, ship.interior().person("Lindqvist"))).isEqualTo(CrewActivity.TRAPPED);
    }

    @Test
    void aHandWalksToAnErrandAndWorksWhileTheAirAllows() {
        ShipState ship = TestShips.after(
                TestShips.quiet(),
                new GameMasterCommand.RaiseTask("Mend", Station.ENGINEERING, SystemId.ENGINES, null, 1));
        ship = TestShips.later(
                TestShips.after(
                        ship, new CrewCommand.DoByHand(ship.openTasks().get(0).id())),
                1);
        assertThat(CrewActivity.of(ship, ship.interior().person("Okafor"))).isEqualTo(CrewActivity.WALKING);
        ship = TestShips.later(ship, 3);
        assertThat(CrewActivity.of(ship, ship.interior().person("Okafor"))).isEqualTo(CrewActivity.WORKING);
        ship = TestShips.after(
                ship, TestShips.incident(Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.ENGINE_ROOM));
        assertThat(CrewActivity.of(ship, ship.interior().person("Okafor"))).isEqualTo(CrewActivity.STALLED);
    }
}
