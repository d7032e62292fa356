package dogwatch.sim.ship.scope;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.PanelCommand;
import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.ShipEvent;

/** The controls of the sensors panel. */
public sealed interface ScopeCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.SENSORS;
    }

    /** Active sensors see further and more firmly, draw power, and draw attention. */
    @StoredAs("set_active")
    record SetActive(boolean active) implements ScopeCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.set(ship.state().sensors().withActive(active));
        }
    }

    /** Reads a contact's signature and firms up its plot. It replaces a scan of another contact. */
    @StoredAs("scan")
    record Scan(String contactId) implements ScopeCommand {
        @Override
        public void applyTo(Draft ship) {
            Sensors sensors = ship.state().sensors();
            Sensors.Scan under = sensors.scan();
            inRange(ship, onScope(ship, contactId));
            if (under == null || !under.contactId().equals(contactId)) {
                ship.set(sensors.withScan(new Sensors.Scan(contactId, 0)));
            }
        }
    }

    /** Names a scanned contact. A wrong name costs the scan. */
    @StoredAs("classify")
    record Classify(String contactId, ContactKind guess) implements ScopeCommand {
        @Override
        public void applyTo(Draft ship) {
            Sensors sensors = ship.state().sensors();
            Contact contact = onScope(ship, contactId);
            if (contact.plot().stage() != Plot.Stage.SCANNED) {
                throw ship.refusal(contact.identified() ? "refused.identified" : "refused.unscanned", contact.label());
            } else if (guess != contact.kind()) {
                ship.set(sensors.with(contact.withPlot(
                        contact.plot().withStage(Plot.Stage.BLIP).withReading(null))));
                ship.log(new ShipEvent.ContactMistaken(contact.label(), guess));
                return;
            }
            Contact named = contact.withPlot(contact.plot().withStage(Plot.Stage.IDENTIFIED));
            long fadesAt = ship.now() + Sensors.SWEEP_MILLIS;
            ship.set(sensors.with(guess == ContactKind.ECHO ? named.withLeavesAt(fadesAt) : named)
                    .withIdentified(sensors.identified() + 1));
            ship.log(new ShipEvent.ContactIdentified(contact.label(), guess, contact.name()));
        }
    }

    /** A lock holds an identified contact's plot, and on a threat it gives the warning. */
    @StoredAs("set_lock")
    record SetLock(String contactId, boolean locked) implements ScopeCommand {
        @Override
        public void applyTo(Draft ship) {
            Sensors sensors = ship.state().sensors();
            Contact contact = onScope(ship, contactId);
            if (locked && !contact.plot().locked()) {
                inRange(ship, contact);
                if (!contact.identified()) {
                    throw ship.refusal("refused.unidentified", contact.label());
                } else if (contact.plot().confidence() < Plot.FIRM) {
                    throw ship.refusal("refused.faint", contact.label());
                } else if (sensors.locksInUse() >= Sensors.LOCKS) {
                    throw ship.refusal("refused.locks");
                }
            }
            Contact changed = contact.withPlot(contact.plot().withLocked(locked));
            ship.set(sensors.with(changed));
            SensorRules.warn(ship, changed);
        }
    }

    /** Sends the place and time of a strike to the other stations, which takes five seconds. */
    @StoredAs("relay")
    record Relay(String contactId) implements ScopeCommand {
        @Override
        public void applyTo(Draft ship) {
            Contact contact = onScope(ship, contactId);
            if (contact.alarm() != Contact.Alarm.RAISED) {
                throw ship.refusal(contact.warned() ? "refused.relayed" : "refused.nothing_to_relay", contact.label());
            }
            long arrives = ship.now() + SensorRules.RELAY_MILLIS;
            ship.set(ship.state()
                    .sensors()
                    .with(contact.withAlarm(Contact.Alarm.RELAYING).withAlarmAt(arrives)));
        }
    }

    /** Moves the tuner, which filters out a jammer or brings in a call. */
    @StoredAs("tune")
    record Tune(int frequency) implements ScopeCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("The frequency", frequency, 0, Sensors.BAND);
            ship.set(ship.state().sensors().withTuning(frequency));
        }
    }

    private static Contact onScope(Draft ship, String id) {
        return ship.state()
                .sensors()
                .contact(id)
                .filter(contact -> contact.visible() || contact.warned())
                .orElseThrow(() -> ship.refusal("refused.no_contact"));
    }

    private static void inRange(Draft ship, Contact contact) {
        if (contact.track().range() > SensorRules.range(ship.state())) {
            throw ship.refusal("refused.out_of_range", contact.label());
        }
    }
}
