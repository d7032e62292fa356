package dogwatch.stations.engineering;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.TestShip;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReadingsTest {
    private final Texts texts = Texts.shared().withBundleOf(EngineeringPanel.class);
    private final TestShip rig = new TestShip();

    @AfterEach
    void noWordIsMissing() {
        assertThat(texts.missingKeys()).isEmpty();
    }

    private CircuitReading circuit(SystemId system) {
        return new CircuitReading(rig.ship().seenFrom(Station.ENGINEERING), system, texts);
    }

    private SupplyReading supply() {
        return new SupplyReading(rig.ship(), texts);
    }

    @Test
    void theBatteryGoesFlatWhenItSaysAndThenThereIsABrownout() {
        rig.obey(
                new EngineeringCommand.SetPower(SystemId.ENGINES, 200),
                new EngineeringCommand.SetPower(SystemId.SHIELDS, 160),
                new GameMasterCommand.SetGauge(Gauge.BATTERY, 30));
        assertThat(supply().battery().text()).isEqualTo("30%, empty in 0:10");

        assertThat(rig.pass(9.8).power().flow().brownout()).isFalse();
        rig.pass(0.4);
        assertThat(supply().battery().text()).isEqualTo("empty");
        assertThat(supply().summary().text()).startsWith("LOW POWER: need 620, have 500. Each circuit gets 81%.");
        assertThat(circuit(SystemId.ENGINES).delivery().text()).isEqualTo("gets only 161%");
        assertThat(supply().limit(SystemId.REACTOR)).isEqualTo(new TonedText("gives 500", Tone.DANGER));
    }

    @Test
    void aWeakGridIsBlamedForItsBrownout() {
        rig.obey(new GameMasterCommand.SetHealth(SystemId.POWER_GRID, 20));

        assertThat(supply().limit(SystemId.POWER_GRID)).isEqualTo(new TonedText("carries 300", Tone.DANGER));
        assertThat(supply().limit(SystemId.REACTOR).tone()).isEqualTo(Tone.MUTED);
    }

    @Test
    void aCircuitOverheatsWhenItSaysAndThenCools() {
        rig.obey(new EngineeringCommand.SetPower(SystemId.ENGINES, 200));
        assertThat(circuit(SystemId.ENGINES).heat().text()).isEqualTo("overheats in 30 s");

        rig.pass(30);
        assertThat(circuit(SystemId.ENGINES).heat().text()).isEqualTo("OVERHEATING");

        rig.obey(new EngineeringCommand.SetBreaker(SystemId.ENGINES, true));
        rig.pass(1);
        assertThat(circuit(SystemId.ENGINES).heat().text()).isEqualTo("cooling down");
        assertThat(circuit(SystemId.ENGINES).delivery().text()).isEqualTo("200% when back on");
    }

    @Test
    void eachCircuitSaysWhatItBuysAndWhatElseBearsOnIt() {
        rig.obey(new SensorsCommand.SetActive(true), new GameMasterCommand.SetOnline(SystemId.COMMS, false));

        assertThat(Power.CONSUMERS)
                .map(system -> circuit(system).benefit())
                .containsExactly(
                        "speed 1 km/s",
                        "blocks 24% of a hit",
                        "sees 105 km",
                        "40% range if jammed",
                        "makes air at 100%");
        assertThat(circuit(SystemId.SENSORS).delivery().text()).isEqualTo("active: draws +40");
        assertThat(circuit(SystemId.COMMS).delivery().text()).startsWith("OFFLINE");
    }

    @Test
    void ordersMarkTheirStrictestLimitsOnTheirOwnCircuit() {
        rig.order(Condition.OfSystem.powerAtLeast(SystemId.ENGINES, 130), new Condition.Breaker(SystemId.COMMS, true));
        rig.order(
                Condition.OfSystem.powerAtLeast(SystemId.ENGINES, 150),
                Condition.OfSystem.powerAtMost(SystemId.ENGINES, 180));

        assertThat(circuit(SystemId.ENGINES).targets(Condition.Measure.POWER))
                .containsExactly(new OrderLimit(150, true, false), new OrderLimit(180, false, true));
        assertThat(circuit(SystemId.ENGINES).targets(Condition.Measure.HEAT)).isEmpty();
        assertThat(circuit(SystemId.ENGINES).breakerOrder()).isEmpty();
        assertThat(circuit(SystemId.COMMS).breakerOrder()).contains(new Condition.Breaker(SystemId.COMMS, true));
    }

    @Test
    void aFlareMarksItsCircuitOnlyOnceItIsKnownAndAnOpenBreakerMakesItSafe() {
        ShipState ship = rig.obey(new GameMasterCommand.StartIncident(
                Incident.Type.SOLAR_FLARE, Incident.Severity.MINOR, Compartment.BRIDGE, true));
        String flare = ship.sensors().contacts().get(0).id();
        rig.pass(20);
        rig.obey(new SensorsCommand.Scan(flare));
        rig.pass(3);
        rig.obey(new SensorsCommand.Classify(flare, ContactKind.FLARE));
        assertThat(circuit(SystemId.COMMS).threat()).isEqualTo(TonedText.NONE);

        rig.obey(new SensorsCommand.SetLock(flare, true));
        assertThat(circuit(SystemId.COMMS).threat()).isEqualTo(new TonedText("Flare\nin 27 s", Tone.DANGER));
        assertThat(circuit(SystemId.ENGINES).threat()).isEqualTo(TonedText.NONE);

        rig.obey(new EngineeringCommand.SetBreaker(SystemId.COMMS, true));
        assertThat(circuit(SystemId.COMMS).threat().text()).startsWith("Safe");
    }
}
