package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.input.KeyControl;
import org.junit.jupiter.api.Test;

/** One threat, met by all three stations in turn, with real keys and clicks. */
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
        assertThat(words("log")).contains("Debris hit: Quarters. 83% blunted");
    }
}
