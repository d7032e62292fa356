package dogwatch.sim.ship.rules.course;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.FollowUp;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.Optional;
import java.util.OptionalDouble;

/** Turning the ship, so that a coming hit lands on another room. */
public final class ShipTurns {
    private static final double SECONDS_AT_FULL_OUTPUT = 4;

    /** The least output of the engines, from 0 to 2, at which the ship can turn. */
    private static final double LEAST_OUTPUT = 0.2;

    private ShipTurns() {}

    /** Returns the next threat that a turn could meet: debris or a raider whose aim everyone has been told. */
    public static Optional<Contact> threat(ShipState ship) {
        return ship.sensors().warnings().stream()
                .filter(contact -> contact.alarm() == Contact.Alarm.RELAYED
                        && contact.strike() != null
                        && contact.kind() != ContactKind.FLARE)
                .findFirst();
    }

    /** Returns how long a turn would take, or empty if the engines are too weak for one. */
    public static OptionalDouble seconds(ShipState ship) {
        double output = ship.output(SystemId.ENGINES);
        return output < LEAST_OUTPUT ? OptionalDouble.empty() : OptionalDouble.of(SECONDS_AT_FULL_OUTPUT / output);
    }

    static void begin(ShipTransaction ship, Side side) {
        ShipState state = ship.state();
        Contact threat = threat(state).orElseThrow(() -> ship.refusal("refused.nothing_to_turn_to"));
        Strike strike = requireNonNull(threat.strike());
        Course.Turn underWay = state.course().turn();
        if (underWay != null && underWay.side() == side) {
            return;
        } else if (side.takes(strike.room()) == strike.room()) {
            if (underWay == null) {
                throw ship.refusal("refused.facing", Message.name("side", side));
            }
            // That side still faces the hit, so turning back to it only calls the turn off.
            ship.set(state.course().withTurn(null));
            return;
        }
        double seconds = seconds(state).orElseThrow(() -> ship.refusal("refused.turn_engines"));
        if (ShipTime.millis(seconds) >= strike.at() - ship.now()) {
            throw ship.refusal("refused.turn_late", ShipTime.secondsLeft(ShipTime.millis(seconds)));
        }
        ship.set(state.course().withTurn(new Course.Turn(threat.id(), side, 0)));
    }

    static void step(ShipTransaction ship) {
        Course course = ship.state().course();
        Course.Turn turn = course.turn();
        if (turn == null) {
            return;
        }
        Optional<Contact> threat =
                threat(ship.state()).filter(contact -> contact.id().equals(turn.contactId()));
        OptionalDouble seconds = seconds(ship.state());
        if (threat.isEmpty() || seconds.isEmpty()) {
            ship.set(course.withTurn(null));
            ship.note(NoteKind.BAD, "note.turn_failed");
            return;
        }
        double progress = turn.progress() + ShipTime.STEP_SECONDS / seconds.getAsDouble();
        ship.set(course.withTurn(progress < 1 ? new Course.Turn(turn.contactId(), turn.side(), progress) : null));
        if (progress >= 1) {
            finish(ship, threat.get(), turn.side());
        }
    }

    private static void finish(ShipTransaction ship, Contact threat, Side side) {
        Strike before = requireNonNull(threat.strike());
        Compartment room = side.takes(before.room());
        Contact turned = threat.withStrike(new Strike(room, room.houses().orElse(null), before.at()))
                .withPayload(requireNonNull(threat.payload()).movedTo(room));
        ship.set(ship.state().sensors().with(turned));
        ship.note(NoteKind.CALL, "note.turned", Message.name("side", side), ship.name(room));
        ship.request(new FollowUp.OrderDefence(turned));
    }
}
