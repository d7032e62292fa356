package dogwatch.viewmodels.command;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.ArrayList;
import java.util.List;

/** Something that the Command panel answers with a sound. */
public enum CommandEvent {
    MOVED,
    NOTHING,
    REFUSED,
    LANE_CHOSEN,
    STEERED,
    STOPPED,
    TURNING,
    ASKED,
    ALERT_SET,
    /** Sensors has classified what lies in a lane. */
    LANE_CHARTED,
    LANE_ENTERED,
    TURN_ENDED;

    static CommandEvent ofWorking(CommandControl control) {
        return switch (control) {
            case LANE_1, LANE_2, LANE_3 -> LANE_CHOSEN;
            case CONTACT -> MOVED;
            case CLOSE, RUN, HOLD -> STEERED;
            case STOP -> STOPPED;
            case PORT, STARBOARD -> TURNING;
            case GREEN, YELLOW, RED -> ALERT_SET;
            case SHIELDS, ENGINES, QUIET, LOOK_FAR, GO_DARK, LOCK, CLEAR_ROOM, SHUT_ALL, REPORT_ROOMS -> ASKED;
        };
    }

    /** Returns what has happened between two states of the ship without the player's doing. */
    static List<CommandEvent> between(ShipState before, ShipState after) {
        List<CommandEvent> events = new ArrayList<>();
        if (before.course().fork() != null && forkNumber(before) != forkNumber(after)) {
            events.add(LANE_ENTERED);
        } else if (lanesCharted(after) > lanesCharted(before)) {
            events.add(LANE_CHARTED);
        }
        if (before.course().turn() != null && after.course().turn() == null) {
            events.add(TURN_ENDED);
        }
        return events;
    }

    private static int forkNumber(ShipState ship) {
        Fork fork = ship.course().fork();
        return fork == null ? 0 : fork.number();
    }

    private static long lanesCharted(ShipState ship) {
        return ship.sensors().contacts().stream()
                .filter(contact -> contact.identified() && ShipTravel.inALaneAhead(ship, contact.id()))
                .count();
    }

    public Sound sound() {
        return switch (this) {
            case MOVED -> Sounds.PRESS;
            case NOTHING -> Sound.of(Note.of(Note.Wave.TRIANGLE, 150, 0.05).withGain(0.15));
            case REFUSED -> Sounds.ERROR;
            case LANE_CHOSEN -> Sounds.progress(4);
            case STEERED -> Sound.of(Note.of(Note.Wave.TRIANGLE, 180, 0.35).slidingTo(360));
            case STOPPED -> Sound.of(Note.of(Note.Wave.TRIANGLE, 320, 0.45).slidingTo(110));
            case TURNING ->
                Sound.of(Note.of(Note.Wave.SQUARE, 90, 0.6)
                        .slidingTo(150)
                        .withNoise(0.7)
                        .withGain(0.2));
            case ASKED ->
                Sound.of(
                        Note.of(Note.Wave.SINE, 880, 0.06),
                        Note.of(Note.Wave.SINE, 1175, 0.14).after(0.08));
            case ALERT_SET -> Sounds.SNAP;
            case LANE_CHARTED -> Sounds.progress(6);
            case LANE_ENTERED ->
                Sound.of(Note.of(Note.Wave.SINE, 220, 0.8).slidingTo(660).withNoise(0.25));
            case TURN_ENDED -> Sounds.GO;
        };
    }
}
