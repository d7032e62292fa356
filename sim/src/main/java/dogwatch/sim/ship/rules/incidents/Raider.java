package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A raider that attacks repeatedly, until the ship outruns it, hides from it or pays it, or its ammunition runs out. */
final class Raider implements IncidentBehaviour {
    private static final long RUN_MILLIS = 30_000;
    private static final int PULSES_OF_AMMUNITION = 22;
    private static final int ENGINE_OUTPUT = 150;
    private static final int HOLD_SECONDS = 12;
    private static final double ENGINE_WEAR = 8;
    private static final int DARK_SECONDS = 18;
    private static final double RANSOM = 60;
    private static final int COMMS_OUTPUT = 30;

    @Override
    public List<Compartment> places() {
        return Compartment.OUTER;
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.FIRE;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        List<Condition> flight = new ArrayList<>(List.of(
                Condition.OfSystem.outputAtLeast(SystemId.ENGINES, ENGINE_OUTPUT),
                new Condition.OfContact(incident.id(), Condition.ContactIs.LOCKED)));
        // Where contacts have no places, speed alone leaves a raider behind.
        if (ship.scenario().script().course().placed()) {
            flight.add(new Condition.OfHeading(Heading.running(incident.id())));
        }
        Order outrun = new Order(flight, HOLD_SECONDS, false);
        Order dark = Order.hold(
                DARK_SECONDS,
                Condition.OfSystem.powerAtMost(SystemId.ENGINES, 0),
                Condition.OfSystem.powerAtMost(SystemId.SENSORS, 0),
                Condition.OfSystem.powerAtMost(SystemId.COMMS, 0));
        Portrait face = incident.level() >= Incident.Severity.MAJOR.level() ? Portrait.CORSAIR : Portrait.RAIDER;
        Message name = incident.name().isLiteral() ? incident.name() : Message.name("speaker", face);
        IncidentTasks.call(
                ship,
                incident,
                Speaker.of(name, face),
                OpenDecisions.nextLine(ship, "hail.raider"),
                Option.byOrder("outrun", outrun, new Effect.AdjustValue(SystemId.ENGINES, -ENGINE_WEAR)),
                Option.byOrder("go_dark", dark),
                Option.atOnce("pay_off", new Effect.AdjustGauge(Gauge.PAY, -RANSOM * (incident.level() + 1)))
                        .needing(Condition.OfSystem.outputAtLeast(SystemId.COMMS, COMMS_OUTPUT)));
    }

    /** Lines up the next attack run, unless one is already coming. */
    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Optional<Contact> known = ship.state().sensors().contact(incident.id());
        Compartment room = ship.rng(incident.id()).pick(places());
        Strike next = new Strike(room, room.houses().orElse(null), ship.now() + RUN_MILLIS);
        if (known.isEmpty()) {
            Contacts.addThreat(ship, ContactKind.RAIDER, next, incident.plan());
        } else if (known.get().strike() == null) {
            Contact turning = known.get()
                    .withStrike(next)
                    .withTrack(Contacts.approach(ship, incident.id(), next))
                    .withAlarm(Contact.Alarm.NONE)
                    .withAlarmAt(0);
            ship.set(ship.state().sensors().with(turning));
        }
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        applyLastingEffects(ship, incident);
    }

    @Override
    public boolean endsByItself(ShipState ship, ActiveIncident incident) {
        return incident.pulses() >= PULSES_OF_AMMUNITION;
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().sensors().without(incident.id()));
    }
}
