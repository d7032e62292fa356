package dogwatch.sim.ship.rules.sensors;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;
import java.util.stream.IntStream;

/** Puts things on the scope and the spectrum. */
public final class Contacts {
    /** Kilometres a second, for everything that is coming to hit the ship. */
    public static final double THREAT_SPEED = 2;

    /** The most contacts that can be plotted at once. */
    public static final int MOST = 24;

    private static final double LEAST_USEFUL_RANGE = 15;
    private static final double MOST_DRIFT = 0.5;
    private static final int FIRST_NUMBER = 11;
    private static final int BAND_MARGIN = 8;
    private static final int LEAST_HOP = 15;

    private Contacts() {}

    /** Whether one more contact could be plotted, and worked on. */
    public static boolean roomForAnother(ShipState ship) {
        return ship.sensors().contacts().size() < MOST && SensorRules.range(ship) >= LEAST_USEFUL_RANGE;
    }

    /** Adds a harmless contact. Returns false if the scope is full or already has that id. */
    public static boolean add(ShipTransaction ship, ContactPlan plan) {
        Rng rng = ship.rng("contact " + plan.id());
        Double given = plan.bearing();
        double bearing = given == null ? rng.between(0, Track.FULL_CIRCLE) : given % Track.FULL_CIRCLE;
        boolean drifts = given == null && !ship.scenario().script().course().placed();
        Track track = new Track(bearing, plan.range(), 0, drifts ? rng.between(-MOST_DRIFT, MOST_DRIFT) : 0);
        long leavesAt = plan.stays() == 0 ? 0 : ship.now() + ShipTime.millis(plan.stays());
        return add(
                ship,
                new Contact(
                        plan.id(),
                        label(ship),
                        plan.name(),
                        plan.kind(),
                        track,
                        ContactKnowledge.NONE,
                        null,
                        null,
                        Contact.Alarm.NONE,
                        0,
                        leavesAt));
    }

    /** Adds an inbound threat. Returns false if the scope is full or already has that id. */
    public static boolean addThreat(ShipTransaction ship, ContactKind kind, Strike strike, IncidentPlan payload) {
        Track track = approach(ship, payload.id(), strike);
        return add(
                ship,
                new Contact(
                        payload.id(),
                        label(ship),
                        null,
                        kind,
                        track,
                        ContactKnowledge.NONE,
                        strike,
                        payload,
                        Contact.Alarm.NONE,
                        0,
                        0));
    }

    /** The track that arrives just as the strike is due. */
    public static Track approach(ShipTransaction ship, String id, Strike strike) {
        double seconds = ShipTime.exactSeconds(strike.at() - ship.now());
        return new Track(
                ship.rng("bearing " + id).between(0, Track.FULL_CIRCLE), seconds * THREAT_SPEED, THREAT_SPEED, 0);
    }

    private static String label(ShipTransaction ship) {
        return "K-" + (FIRST_NUMBER + ship.state().sensors().plotted());
    }

    private static boolean add(ShipTransaction ship, Contact contact) {
        Sensors sensors = ship.state().sensors();
        if (sensors.contacts().size() >= MOST || sensors.contact(contact.id()).isPresent()) {
            return false;
        }
        ship.set(sensors.withContacts(Lists.plus(sensors.contacts(), contact)).withPlotted(sensors.plotted() + 1));
        return true;
    }

    /** Puts a carrier on the spectrum, well away from the tuner. An existing one with that id hops there. */
    public static void transmit(ShipTransaction ship, String id, CarrierSignal.Kind kind) {
        Sensors sensors = ship.state().sensors();
        List<Integer> free = IntStream.rangeClosed(BAND_MARGIN, Sensors.BAND - BAND_MARGIN)
                .filter(frequency -> Math.abs(frequency - sensors.tuning()) >= LEAST_HOP)
                .boxed()
                .toList();
        List<CarrierSignal> others =
                sensors.carriers().stream().filter(old -> !old.id().equals(id)).toList();
        ship.set(sensors.withCarriers(Lists.plus(
                others, new CarrierSignal(id, kind, ship.rng("carrier " + id).pick(free)))));
    }
}
