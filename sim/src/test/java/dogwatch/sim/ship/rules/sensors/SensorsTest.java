package dogwatch.sim.ship.rules.sensors;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.incidents.Threats;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SensorsTest {
    private static final String ID = "incident~1";
    private static final Compartment HIT = Compartment.CARGO_HOLD;

    /** Fifty seconds from the strike. */
    private static ShipState inbound(Incident.Type type, ShipState ship) {
        return doing(ship, Ships.incident(type, HIT, true));
    }

    /** Twenty-seven seconds from the strike. */
    private static ShipState locked(Incident.Type type, ShipState ship) {
        ShipState scanned = after(doing(after(inbound(type, ship), 20), new SensorsCommand.Scan(ID)), 3);
        return doing(
                scanned,
                new SensorsCommand.Classify(ID, Threats.bringing(type).orElseThrow()),
                new SensorsCommand.SetLock(ID, true));
    }

    private static Contact seen(ShipState ship, Station station) {
        return ship.seenFrom(station).sensors().contact(ID).orElseThrow();
    }

    @Test
    void activeSensorsSeeFurtherDrawPowerAndInTheEndARaider() {
        ShipState passive = inbound(Incident.Type.BREACH, calm());
        ShipState active = doing(passive, new SensorsCommand.SetActive(true));
        assertThat(after(passive, 4).seenFrom(Station.SENSORS).sensors().contacts())
                .isEmpty();
        assertThat(after(active, 4).seenFrom(Station.SENSORS).sensors().contacts())
                .hasSize(1);
        assertThat(active.power().flow().demand() - passive.power().flow().demand())
                .isEqualTo(40);
        assertThat(after(active, 64).sensors().contacts())
                .extracting(Contact::kind)
                .containsExactly(ContactKind.RAIDER);
    }

    @Test
    void aContactKeepsItsSecretsUntilItIsClassifiedAndLocked() {
        Contact blip = seen(after(inbound(Incident.Type.BREACH, calm()), 20), Station.SENSORS);
        assertThat(Arrays.asList(blip.kind(), blip.strike(), blip.payload())).containsOnlyNulls();
        assertThat(seen(locked(Incident.Type.BREACH, calm()), Station.ENGINEERING)
                        .strike())
                .isEqualTo(new Strike(HIT, SystemId.SHIELDS, 50_000));
    }

    @Test
    void aWrongNameCostsTheScanAndConfidenceDecaysWithoutALock() {
        ShipState scanned =
                after(doing(after(inbound(Incident.Type.BREACH, calm()), 20), new SensorsCommand.Scan(ID)), 3);
        assertThat(seen(doing(scanned, new SensorsCommand.Classify(ID, ContactKind.BUOY)), Station.SENSORS)
                        .plot()
                        .stage())
                .isEqualTo(ContactKnowledge.Stage.BLIP);
        ShipState faded = after(doing(scanned, new SensorsCommand.Classify(ID, ContactKind.DEBRIS)), 15);
        assertThatThrownBy(() -> doing(faded, new SensorsCommand.SetLock(ID, true)))
                .hasMessageStartingWith("refused.faint");
        assertThat(seen(after(locked(Incident.Type.BREACH, calm()), 15), Station.SENSORS)
                        .plot()
                        .confidence())
                .isEqualTo(1);
    }

    @Test
    void withTwoPlayersThePlaceAndTimeReachTheOthersFiveSecondsAfterTheRelay() {
        ShipState crewed = doing(
                calm(),
                new CrewCommand.TakeStation("One", Station.SENSORS),
                new CrewCommand.TakeStation("Two", Station.ENGINEERING));
        ShipState warned = locked(Incident.Type.BREACH, crewed);
        ShipState relaying = doing(warned, new SensorsCommand.Relay(ID));
        assertThat(seen(warned, Station.SENSORS).strike()).isNotNull();
        assertThat(seen(after(warned, 10), Station.ENGINEERING))
                .matches(contact -> contact.warned() && contact.strike() == null);
        assertThat(seen(after(relaying, 4.9), Station.ENGINEERING).strike()).isNull();
        assertThat(seen(after(relaying, 5), Station.ENGINEERING).strike()).isNotNull();
    }

    @Test
    void eachStationTakesItsOwnShareOffAStrike() {
        ShipState bare = after(inbound(Incident.Type.BREACH, calm()), 23);
        ShipState lock = locked(Incident.Type.BREACH, calm());
        ShipState shut = doing(lock, new LifeSupportCommand.SetDoors(HIT, false));
        ShipState braced = doing(shut, new EngineeringCommand.UsePreset(Preset.BRACE));
        assertThat(Stream.of(bare, lock, shut, braced)
                        .map(ship -> Math.round(10 * (100 - Ships.health(after(ship, 27), SystemId.HULL)))))
                .containsExactly(91L, 68L, 48L, 20L);
    }

    @Test
    void anOpenBreakerSparesACircuitFromAFlare() {
        ShipState warned = locked(Incident.Type.SOLAR_FLARE, calm());
        assertThat(warned.orderGoals()).contains(new Condition.Breaker(SystemId.SHIELDS, true));
        assertThat(Ships.health(after(warned, 27), SystemId.SHIELDS)).isEqualTo(76);
        assertThat(Ships.health(
                        after(doing(warned, new EngineeringCommand.SetBreaker(SystemId.SHIELDS, true)), 27),
                        SystemId.SHIELDS))
                .isEqualTo(100);
    }

    @Test
    void aJammerCutsTheRangeUntilItIsTunedOutAndThenItHops() {
        ShipState jammed = doing(calm(), Ships.incident(Incident.Type.JAMMING, null, false));
        ShipState tuned = doing(
                jammed,
                new SensorsCommand.Tune(jammed.sensors().carriers().get(0).frequency()));
        assertThat(SensorRules.range(jammed)).isLessThan(40);
        assertThat(SensorRules.range(after(tuned, 19))).isEqualTo(70);
        assertThat(after(tuned, 20).sensors().jammed()).isTrue();
    }
}
