package dogwatch.sim.ship.rules.course;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Moves the ship along its heading, and the contacts against it. */
public final class ShipTravel {
    /** The kilometres from a contact at which a ship that closes with it comes to rest. */
    private static final double RESTING_RANGE = 2;

    /** Where a lane's contact lies: so far beyond the fork, and so far to the side of the next lane's. */
    private static final double LANE_DEPTH = 20;

    private static final double LANE_SPACING = 16;

    private ShipTravel() {}

    /** Returns the ship's speed in kilometres a second. Engines with an output of 100% give one. */
    public static double speed(ShipState ship) {
        Course course = ship.course();
        boolean resting = course.heading().kind() == Heading.Kind.CLOSE
                && target(ship)
                        .filter(contact -> contact.track().range() <= RESTING_RANGE)
                        .isPresent();
        return resting || course.turn() != null || course.heading().kind() == Heading.Kind.STOP
                ? 0
                : RefitEffects.speed(ship);
    }

    /** Returns the kilometres a second by which the ship nears the next fork. It loses no ground by flying away. */
    public static double headway(ShipState ship) {
        return speed(ship) * Math.max(0, direction(ship).ahead());
    }

    /** Returns the seconds to the next fork, or empty if there is none or the ship makes no way. */
    public static OptionalDouble secondsToFork(ShipState ship) {
        Fork fork = ship.course().fork();
        double headway = headway(ship);
        return fork == null || headway < 0.01 ? OptionalDouble.empty() : OptionalDouble.of(fork.kilometres() / headway);
    }

    /** Returns the seconds that it would take to come alongside, or empty if the engines give nothing. */
    public static OptionalDouble secondsToComeAlongside(ShipState ship, Contact contact) {
        double speed = RefitEffects.speed(ship);
        return speed == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.max(0, contact.track().range() - Heading.ALONGSIDE) / speed);
    }

    /** Whether the contact lies in a lane of the next fork, and so can only be reached by taking that lane. */
    public static boolean inALaneAhead(ShipState ship, String contactId) {
        Fork fork = ship.course().fork();
        return fork != null && fork.laneOf(contactId).isPresent();
    }

    /** Returns where the contact of a fork's lane lies. */
    public static Track placeIn(Fork fork, Lane lane) {
        double fromTheMiddle = fork.lanes().indexOf(lane) - (fork.lanes().size() - 1) / 2.0;
        return Track.at(fork.kilometres() + LANE_DEPTH, fromTheMiddle * LANE_SPACING);
    }

    static void step(ShipTransaction ship) {
        if (ship.state().course().heading().contactId() != null
                && target(ship.state()).isEmpty()) {
            ship.set(ship.state().course().withHeading(Heading.COURSE));
        }
        moveShipsUnderWay(ship);
        ShipState state = ship.state();
        double flown = speed(state) * ShipTime.STEP_SECONDS;
        if (flown == 0) {
            return;
        }
        Track direction = direction(state);
        double ahead = flown * direction.ahead();
        double abeam = flown * direction.abeam();
        double gained = Math.max(0, ahead);
        Course course = state.course();
        ship.set(state.progress()
                .withDistance(
                        state.progress().distance() + gained * course.lane().pace()));
        Fork fork = course.fork();
        if (fork != null) {
            ship.set(course.withFork(fork.withKilometres(Math.max(0, fork.kilometres() - gained))));
        }
        List<Contact> moved = new ArrayList<>();
        for (Contact contact : state.sensors().contacts()) {
            moved.add(contact.withTrack(trackAfter(ship.state(), contact, ahead, abeam)));
        }
        ship.set(state.sensors().withContacts(moved));
    }

    /** Moves the scenario's contacts that have a speed of their own. */
    private static void moveShipsUnderWay(ShipTransaction ship) {
        for (ContactPlan plan : ship.scenario().script().contacts()) {
            if (plan.speed() != 0) {
                Sensors sensors = ship.state().sensors();
                sensors.contact(plan.id())
                        .ifPresent(contact -> ship.set(sensors.with(contact.withTrack(Track.at(
                                contact.track().ahead() + plan.speed() * ShipTime.STEP_SECONDS,
                                contact.track().abeam())))));
            }
        }
    }

    private static Track trackAfter(ShipState ship, Contact contact, double ahead, double abeam) {
        Track track = contact.track();
        Fork fork = ship.course().fork();
        if (fork != null) {
            Optional<Lane> lane = fork.laneOf(contact.id());
            if (lane.isPresent()) {
                return placeIn(fork, lane.get());
            }
        }
        // A contact that keeps pace with the ship still lets it close, or run.
        boolean moves = ship.scenario().script().course().placed()
                || contact.id().equals(ship.course().heading().contactId());
        return moves && !track.inbound() ? Track.at(track.ahead() - ahead, track.abeam() - abeam) : track;
    }

    /** Returns the ship's direction of flight, as a track with a range of 1. */
    private static Track direction(ShipState ship) {
        double away = ship.course().heading().kind() == Heading.Kind.RUN ? Track.FULL_CIRCLE / 2 : 0;
        double bearing =
                target(ship).map(contact -> contact.track().bearing() + away).orElse(0.0);
        return new Track(bearing % Track.FULL_CIRCLE, 1, 0, 0);
    }

    private static Optional<Contact> target(ShipState ship) {
        return Optional.ofNullable(ship.course().heading().contactId()).flatMap(ship.sensors()::contact);
    }
}
