package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import java.util.List;

/** A carrier that blinds the scope unless the tuner follows it as it hops. */
final class Jamming implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 6;
    private static final double DAMAGE = 1;
    private static final double REPAIRED = 20;
    private static final int PULSES_TO_HOP = 2;
    private static final int HOLD_SECONDS = 8;
    private static final int SHOUTING_POWER = 150;
    private static final double ATTENTION = 30;

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.BRIDGE);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.RAIDER;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.COMMS, FIRST_DAMAGE * incident.level(), incident.name());
        Option shout = Option.byOrder(
                "shout_down",
                Order.hold(
                        HOLD_SECONDS,
                        new Condition.Tuned(incident.id()),
                        Condition.OfSystem.powerAtLeast(SystemId.COMMS, SHOUTING_POWER)),
                new Effect.AdjustValue(SystemId.COMMS, REPAIRED),
                new Effect.AdjustGauge(Gauge.ATTENTION, ATTENTION));
        IncidentTasks.offer(
                ship, incident, IncidentTasks.repair(ship.state(), incident, Repair.JAMMER, REPAIRED), List.of(shout));
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Contacts.transmit(ship, incident.id(), CarrierSignal.Kind.JAMMER);
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        if (ship.state().sensors().jammed()) {
            ship.harm(SystemId.COMMS, DAMAGE * incident.level(), incident.name());
        }
        if (incident.pulses() % PULSES_TO_HOP == 0) {
            applyLastingEffects(ship, incident);
        }
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().sensors().without(incident.id()));
    }
}
