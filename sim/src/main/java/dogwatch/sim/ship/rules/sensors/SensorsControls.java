package dogwatch.sim.ship.rules.sensors;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Carries out the commands of the Sensors panel. */
public final class SensorsControls {

    private SensorsControls() {}

    @Exhaustive(SensorsCommand.class)
    public static void apply(ShipTransaction ship, SensorsCommand given) {
        if (given instanceof SensorsCommand.SetActive command) {
            ship.set(ship.state().sensors().withActive(command.active()));
        } else if (given instanceof SensorsCommand.Scan command) {
            scan(ship, command);
        } else if (given instanceof SensorsCommand.Classify command) {
            classify(ship, command);
        } else if (given instanceof SensorsCommand.SetLock command) {
            setLock(ship, command);
        } else if (given instanceof SensorsCommand.Relay command) {
            relay(ship, command);
        } else if (given instanceof SensorsCommand.Tune command) {
            tune(ship, command);
        }
    }

    private static void scan(ShipTransaction ship, SensorsCommand.Scan command) {
        Sensors sensors = ship.state().sensors();
        Sensors.Scan under = sensors.scan();
        inRange(ship, onScope(ship, command.contactId()));
        if (under == null || !under.contactId().equals(command.contactId())) {
            ship.set(sensors.withScan(new Sensors.Scan(command.contactId(), 0)));
        }
    }

    private static void classify(ShipTransaction ship, SensorsCommand.Classify command) {
        Sensors sensors = ship.state().sensors();
        Contact contact = onScope(ship, command.contactId());
        if (contact.plot().stage() != ContactKnowledge.Stage.SCANNED) {
            throw ship.refusal(contact.identified() ? "refused.identified" : "refused.unscanned", contact.label());
        } else if (command.guess() != contact.kind()) {
            ship.set(sensors.with(contact.withPlot(
                    contact.plot().withStage(ContactKnowledge.Stage.BLIP).withReading(null))));
            ship.log(new ShipEvent.ContactMistaken(contact.label(), command.guess()));
            return;
        }
        identify(ship, contact);
    }

    /** Classifies a contact as what it is. */
    public static void identify(ShipTransaction ship, Contact contact) {
        Sensors sensors = ship.state().sensors();
        ContactKind kind = requireNonNull(contact.kind());
        Contact named = contact.withPlot(contact.plot().withStage(ContactKnowledge.Stage.IDENTIFIED));
        // An echo in a lane stays, since it is what tells Command that the lane is empty.
        Fork fork = ship.state().course().fork();
        boolean fades = kind == ContactKind.ECHO
                && (fork == null || fork.laneOf(contact.id()).isEmpty());
        long fadesAt = ship.now() + Sensors.SWEEP_MILLIS;
        ship.set(sensors.with(fades ? named.withLeavesAt(fadesAt) : named).withIdentified(sensors.identified() + 1));
        ship.log(new ShipEvent.ContactIdentified(contact.label(), kind, contact.name()));
    }

    private static void setLock(ShipTransaction ship, SensorsCommand.SetLock command) {
        Sensors sensors = ship.state().sensors();
        Contact contact = onScope(ship, command.contactId());
        if (command.locked() && !contact.plot().locked()) {
            inRange(ship, contact);
            if (!contact.identified()) {
                throw ship.refusal("refused.unidentified", contact.label());
            } else if (contact.plot().confidence() < ContactKnowledge.FIRM) {
                throw ship.refusal("refused.faint", contact.label());
            } else if (sensors.locksInUse() >= ship.state().locks()) {
                throw ship.refusal(ship.state().fitted(Refit.THIRD_LOCK) ? "refused.three_locks" : "refused.locks");
            }
        }
        Contact changed = contact.withPlot(contact.plot().withLocked(command.locked()));
        ship.set(sensors.with(changed));
        SensorRules.warn(ship, changed);
    }

    private static void relay(ShipTransaction ship, SensorsCommand.Relay command) {
        Contact contact = onScope(ship, command.contactId());
        if (contact.alarm() != Contact.Alarm.RAISED) {
            throw ship.refusal(contact.warned() ? "refused.relayed" : "refused.nothing_to_relay", contact.label());
        }
        long arrives = ship.now() + SensorRules.RELAY_MILLIS;
        ship.set(ship.state()
                .sensors()
                .with(contact.withAlarm(Contact.Alarm.RELAYING).withAlarmAt(arrives)));
    }

    private static void tune(ShipTransaction ship, SensorsCommand.Tune command) {
        RefusedException.unlessWithin(Message.of("range.frequency"), command.frequency(), 0, Sensors.BAND);
        ship.set(ship.state().sensors().withTuning(command.frequency()));
    }

    private static Contact onScope(ShipTransaction ship, String id) {
        return ship.state()
                .sensors()
                .contact(id)
                .filter(contact -> contact.visible() || contact.warned())
                .orElseThrow(() -> ship.refusal("refused.no_contact"));
    }

    private static void inRange(ShipTransaction ship, Contact contact) {
        if (contact.track().range() > SensorRules.range(ship.state())) {
            throw ship.refusal("refused.out_of_range", contact.label());
        }
    }
}
