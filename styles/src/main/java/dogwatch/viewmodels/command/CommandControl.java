package dogwatch.viewmodels.command;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A control of the Command panel. */
public enum CommandControl {
    LANE_1(KeyControl.PICK_1),
    LANE_2(KeyControl.PICK_2),
    LANE_3(KeyControl.PICK_3),
    /** Steps through the contacts, to choose the one that Close, Run and Lock are about. */
    CONTACT(KeyControl.PICK_4),
    CLOSE(KeyControl.PICK_5),
    RUN(KeyControl.PICK_6),
    HOLD(KeyControl.PICK_7),
    STOP(KeyControl.PICK_8),
    PORT(KeyControl.LESS),
    STARBOARD(KeyControl.MORE),
    SHIELDS(null),
    ENGINES(null),
    QUIET(null),
    LOOK_FAR(null),
    GO_DARK(null),
    LOCK(null),
    CLEAR_ROOM(null),
    SHUT_ALL(null),
    REPORT_ROOMS(null),
    GREEN(null),
    YELLOW(null),
    RED(null);

    public static final List<CommandControl> LANES = List.of(LANE_1, LANE_2, LANE_3);
    public static final List<CommandControl> HEADINGS = List.of(CLOSE, RUN, HOLD, STOP);

    private final @Nullable KeyControl key;

    CommandControl(@Nullable KeyControl key) {
        this.key = key;
    }

    /** Returns the requests that Command can make of a station. */
    public static List<CommandControl> requestsOf(Station station) {
        return switch (station) {
            case ENGINEERING -> List.of(SHIELDS, ENGINES, QUIET);
            case SENSORS -> List.of(LOOK_FAR, GO_DARK, LOCK);
            case LIFE_SUPPORT -> List.of(CLEAR_ROOM, SHUT_ALL, REPORT_ROOMS);
            default -> List.of();
        };
    }

    static CommandControl of(Heading.Kind heading) {
        return switch (heading) {
            case COURSE -> HOLD;
            case STOP -> STOP;
            case CLOSE -> CLOSE;
            case RUN -> RUN;
        };
    }

    public static CommandControl of(Posture posture) {
        return switch (posture) {
            case GREEN -> GREEN;
            case YELLOW -> YELLOW;
            case RED -> RED;
        };
    }

    static CommandControl of(Side side) {
        return side == Side.PORT ? PORT : STARBOARD;
    }

    public static Optional<CommandControl> onKey(KeyControl pressed) {
        return Stream.of(values()).filter(control -> control.key == pressed).findFirst();
    }

    /** Returns the key that works the control directly. The others are reached with the arrows. */
    public Optional<KeyControl> key() {
        return Optional.ofNullable(key);
    }
}
