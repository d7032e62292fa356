package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.styles.input.KeyControl;
import org.junit.jupiter.api.Test;

/** One threat, met by the stations in turn, with real keys and clicks. */
class ChainTest extends InstrumentTest {
    private static final String DEBRIS = """
            {"version": 2, "name": "Debris",
             "incidents": [{"id": "rock", "type": "breach", "room": "quarters", "warning": 24}]}""";

    private record Damage(double hull, double crew, Incident.Severity breach) {}

    private Damage afterTheStrike() {
        pass(24 - ShipTime.exactSeconds(ship().now()));
        ShipState ship = ship();
        return new Damage(
                100 - ship.system(SystemId.HULL).value(),
                100 - ship.gauge(Gauge.CREW),
                ship.incident("rock").orElseThrow().severity());
    }

    @Test
    void aLockAShutCompartmentAndRaisedShieldsBluntTheDebris() {
        beginWatch(DEBRIS);
        work(KeyControl.SENSORS);
        Damage unwarned = afterTheStrike();

        work(KeyControl.BACK);
        click("leave-watch");
        click("start-watch");
        click("replace-watch");
        work(KeyControl.SENSORS);
        pass(4);
        work(KeyControl.ACTION);
        pass(3);
        work(KeyControl.PICK_1, KeyControl.LOCK);
        assertThat(words("announcement")).startsWith("Debris hits in 0:17: Quarters");

        work(KeyControl.LIFE_SUPPORT);
        assertThat(words("announcement")).endsWith("1 of the crew is in there.");
        click("room-corridor");
        work(KeyControl.PICK_3);
        pass(2.6);
        click("room-quarters");
        work(KeyControl.ACTION);

        work(KeyControl.ENGINEERING, KeyControl.PICK_2);
        Damage met = afterTheStrike();

        assertThat(ship().log())
                .as("the AI crew did none of it")
                .noneMatch(entry -> entry.event() instanceof ShipEvent.CrewSaid);
        assertThat(unwarned.hull()).isCloseTo(9.1, within(0.1));
        assertThat(unwarned.crew()).isGreaterThan(30);
        assertThat(unwarned.breach()).isEqualTo(Incident.Severity.MODERATE);
        assertThat(met.hull()).isCloseTo(2.0, within(0.1));
        assertThat(met.crew()).isZero();
        assertThat(met.breach()).isEqualTo(Incident.Severity.MINOR);
        assertThat(words("log")).contains("Debris hit: Quarters. 83% blocked");
    }

    @Test
    void sensorsFindsItCommandTurnsLifeSupportClearsAndEngineeringRepairs() {
        beginWatch(DEBRIS.replace("\"version\": 2", "\"version\": 3"));
        // Both rooms that could take the hit have somebody in them, so a turn alone is not enough.
        work(KeyControl.LIFE_SUPPORT);
        click("room-pump_room");
        work(KeyControl.PICK_1);

        work(KeyControl.SENSORS);
        pass(4);
        work(KeyControl.ACTION);
        pass(3);
        work(KeyControl.PICK_1, KeyControl.LOCK, KeyControl.RELAY);
        // The waits are spent at Life support, or its AI would clear the room before the player could.
        work(KeyControl.LIFE_SUPPORT);
        pass(ShipTime.exactSeconds(SensorRules.RELAY_MILLIS));

        work(KeyControl.COMMAND);
        assertThat(words("control-port")).contains("Quarters");
        click("control-starboard");

        work(KeyControl.LIFE_SUPPORT);
        pass(ShipTurns.seconds(ship()).orElseThrow() + 0.2);
        assertThat(words("announcement")).contains("Pump room", "1 of the crew is in there");
        click("room-corridor");
        work(KeyControl.PICK_1);
        pass(2.6);
        click("room-pump_room");
        work(KeyControl.ACTION);
        assertThat(ship().meets(new Condition.OfRoom(Compartment.PUMP_ROOM, Condition.RoomIs.SHUT)))
                .isTrue();

        assertThat(afterTheStrike().crew()).isZero();
        assertThat(ship().interior().room(Compartment.PUMP_ROOM).holed()).isTrue();
        assertThat(ship().interior().room(Compartment.QUARTERS).holed()).isFalse();
        assertThat(ship().system(SystemId.COOLANT).value()).isLessThan(SystemState.FULL);

        int parts = ship().supplies().allParts();
        work(KeyControl.ENGINEERING, KeyControl.REPAIR, KeyControl.ANSWER_1);
        assertThat(ship().openTasks())
                .filteredOn(task -> task.plan().terms().urgency() == TaskTerms.Urgency.VOLUNTARY)
                .extracting(task -> task.plan().system())
                .containsExactly(SystemId.COOLANT);
        assertThat(ship().supplies().allParts()).isEqualTo(parts - 1);
        assertThat(ship().log())
                .as("the AI crew did nothing but work Engineering's panel")
                .noneMatch(entry ->
                        entry.event() instanceof ShipEvent.CrewSaid said && said.station() != Station.ENGINEERING);
    }
}
