package dogwatch.sim.ship.rules.sensors;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Signature;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.FollowUp;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;

/** The sweep, scans, confidence, attention and the spread of warnings. */
public final class SensorRules {
    public static final long RELAY_MILLIS = 5000;

    /** The earliest that a lock can give warning of a strike, as the time before it hits. */
    public static final long EARLIEST_WARNING_MILLIS = 40_000;

    private static final double DT = ShipTime.STEP_SECONDS;
    private static final double PASSIVE_RANGE = 70;
    private static final double ACTIVE_RANGE = 105;

    /** The share of its range that an array keeps on a trickle of power. */
    private static final double WEAKEST_RANGE = 0.4;

    private static final double DEAD_BELOW = 0.05;
    /** The share of the range that is left under jamming with no comms, and what each 100% of their output adds. */
    private static final double JAMMED_RANGE = 0.4;

    private static final double BURN_THROUGH = 0.25;

    /** The confidence that one pass of the sweep gives. */
    private static final double PASSIVE_PAINT = 0.35;

    private static final double ACTIVE_PAINT = 0.7;
    private static final double DECAY = 0.04;
    private static final double SCAN_SECONDS = 2.5;
    private static final double SLOWEST_SCAN = 0.4;
    private static final double NOISE = 0.1;
    private static final double JAMMED_NOISE = 0.18;

    /** The attention, in percent a second, that active sensors draw. */
    private static final double ATTENTION_DRAWN = 1.6;

    private static final double ATTENTION_LOST = 0.4;
    private static final double HIDDEN = 3;
    private static final double QUIET_POWER = 30;
    private static final double ATTENTION_AFTER_RAID = 30;

    private SensorRules() {}

    /** Returns the sensors' current range in kilometres. */
    public static double range(ShipState ship) {
        Sensors sensors = ship.sensors();
        double output = ship.output(SystemId.SENSORS);
        if (output < DEAD_BELOW) {
            return 0;
        }
        double clear = (sensors.active() ? ACTIVE_RANGE : PASSIVE_RANGE)
                * Numbers.lerp(WEAKEST_RANGE, 1, output)
                * ship.course().lane().sensorRange();
        return Math.min(Sensors.HORIZON, clear * (sensors.jammed() ? throughJamming(ship) : 1));
    }

    /** The share of their range that jammed sensors keep. */
    public static double throughJamming(ShipState ship) {
        return JAMMED_RANGE + BURN_THROUGH * ship.output(SystemId.COMMS);
    }

    public static void step(ShipTransaction ship) {
        if (!ship.state().sensors().contacts().isEmpty()) {
            follow(ship);
            scan(ship);
            for (Contact contact : ship.state().sensors().contacts()) {
                warn(ship, contact);
            }
        }
        drawAttention(ship);
    }

    private static void follow(ShipTransaction ship) {
        double range = range(ship.state());
        List<Contact> moved = new ArrayList<>();
        for (Contact contact : ship.state().sensors().contacts()) {
            Contact next = contact.withTrack(contact.track().after(DT));
            moved.add(next.withPlot(plot(
                    ship,
                    next,
                    next.track().range() <= range || ship.state().refits().aimedAt(Refit.PROBE, next.id()))));
        }
        ship.set(ship.state().sensors().withContacts(moved));
        for (Contact contact : moved) {
            if (contact.leavesAt() > 0 && contact.leavesAt() <= ship.now()) {
                ship.set(ship.state().sensors().without(contact.id()));
            }
        }
    }

    private static ContactKnowledge plot(ShipTransaction ship, Contact contact, boolean inRange) {
        ContactKnowledge plot = contact.plot();
        if (plot.locked() && inRange) {
            return plot.withConfidence(1);
        } else if (plot.locked()) {
            ship.note(NoteKind.BAD, "note.lock_lost", contact.label());
        }
        ContactKnowledge faded = plot.withLocked(false).withConfidence(Math.max(0, plot.confidence() - DECAY * DT));
        if (!inRange || !swept(ship.now(), contact.track().bearing())) {
            return faded;
        }
        double paint = ship.state().sensors().active() ? ACTIVE_PAINT : PASSIVE_PAINT;
        ContactKnowledge painted = faded.withConfidence(Math.max(paint, faded.confidence()));
        if (plot.stage() != ContactKnowledge.Stage.UNSEEN) {
            return painted;
        }
        ship.log(new ShipEvent.ContactFound(contact.label(), contact.track().inbound()));
        return painted.withStage(ContactKnowledge.Stage.BLIP);
    }

    private static boolean swept(long now, double bearing) {
        double behind = (Sensors.sweepAt((double) now) - bearing + Track.FULL_CIRCLE) % Track.FULL_CIRCLE;
        return behind <= Sensors.sweepAt(ShipTime.STEP_MILLIS);
    }

    private static void scan(ShipTransaction ship) {
        ShipState state = ship.state();
        Sensors sensors = state.sensors();
        Sensors.Scan scan = sensors.scan();
        if (scan == null) {
            return;
        }
        Contact contact = sensors.contact(scan.contactId()).orElseThrow();
        double progress = scan.progress() + Math.max(SLOWEST_SCAN, state.output(SystemId.SENSORS)) * DT / SCAN_SECONDS;
        if (contact.track().range() > range(state)) {
            ship.set(sensors.withScan(null));
        } else if (progress < 1) {
            ship.set(sensors.withScan(new Sensors.Scan(contact.id(), progress)));
        } else {
            Rng rng = ship.rng("scan");
            double noise = sensors.jammed() ? JAMMED_NOISE : NOISE;
            Signature reading = requireNonNull(contact.kind()).signature().blurred(() -> rng.between(-noise, noise));
            ContactKnowledge read = contact.plot().withConfidence(1).withReading(reading);
            ship.set(sensors.withScan(null)
                    .with(contact.withPlot(
                            contact.identified() ? read : read.withStage(ContactKnowledge.Stage.SCANNED))));
        }
    }

    static void warn(ShipTransaction ship, Contact contact) {
        Strike strike = contact.strike();
        if (strike == null) {
            return;
        }
        boolean near = strike.at() - ship.now() <= EARLIEST_WARNING_MILLIS;
        if (contact.alarm() == Contact.Alarm.NONE && contact.plot().locked() && near) {
            if (ship.state().players() > 1) {
                ship.set(ship.state()
                        .sensors()
                        .with(contact.withAlarm(Contact.Alarm.RAISED).withAlarmAt(0)));
                ship.log(new ShipEvent.Warned(requireNonNull(contact.kind()), null));
            } else {
                tellEveryone(ship, contact);
            }
        } else if (contact.alarm() == Contact.Alarm.RELAYING && contact.alarmAt() <= ship.now()) {
            tellEveryone(ship, contact);
        }
    }

    private static void tellEveryone(ShipTransaction ship, Contact contact) {
        ship.set(ship.state()
                .sensors()
                .with(contact.withAlarm(Contact.Alarm.RELAYED).withAlarmAt(ship.now())));
        ship.log(new ShipEvent.Warned(requireNonNull(contact.kind()), contact.strike()));
        ship.request(new FollowUp.OrderDefence(contact));
    }

    /** Attention falls faster in a nebula, and faster again while the engines and the comms are low. */
    private static double attentionLost(ShipState ship) {
        boolean quiet = ship.power().circuit(SystemId.ENGINES).delivered() <= QUIET_POWER
                && ship.power().circuit(SystemId.COMMS).delivered() <= QUIET_POWER;
        return ATTENTION_LOST * (quiet ? HIDDEN : 1) * (ship.course().lane() == Lane.NEBULA ? HIDDEN : 1);
    }

    private static void drawAttention(ShipTransaction ship) {
        Sensors sensors = ship.state().sensors();
        boolean loud = sensors.active()
                && range(ship.state()) > 0
                && !ship.state().refits().running(Refit.FALSE_COLOURS);
        double attention =
                Math.max(0, sensors.attention() + (loud ? ATTENTION_DRAWN : -attentionLost(ship.state())) * DT);
        if (attention >= Gauge.FULL) {
            ship.set(sensors.withAttention(ATTENTION_AFTER_RAID));
            ship.note(NoteKind.BAD, "note.noticed");
            ship.request(new FollowUp.StartIncident(IncidentPlan.of(Incident.Type.RAIDER, Incident.Severity.MODERATE)
                    .withCause(Message.of("cause.attention"))));
        } else if (attention != sensors.attention()) {
            ship.set(sensors.withAttention(attention));
        }
    }
}
