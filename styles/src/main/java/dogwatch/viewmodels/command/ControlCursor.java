package dogwatch.viewmodels.command;

import static dogwatch.viewmodels.command.CommandControl.CLEAR_ROOM;
import static dogwatch.viewmodels.command.CommandControl.CLOSE;
import static dogwatch.viewmodels.command.CommandControl.CONTACT;
import static dogwatch.viewmodels.command.CommandControl.ENGINES;
import static dogwatch.viewmodels.command.CommandControl.GO_DARK;
import static dogwatch.viewmodels.command.CommandControl.GREEN;
import static dogwatch.viewmodels.command.CommandControl.HOLD;
import static dogwatch.viewmodels.command.CommandControl.LANE_1;
import static dogwatch.viewmodels.command.CommandControl.LANE_2;
import static dogwatch.viewmodels.command.CommandControl.LANE_3;
import static dogwatch.viewmodels.command.CommandControl.LOCK;
import static dogwatch.viewmodels.command.CommandControl.LOOK_FAR;
import static dogwatch.viewmodels.command.CommandControl.PORT;
import static dogwatch.viewmodels.command.CommandControl.QUIET;
import static dogwatch.viewmodels.command.CommandControl.RED;
import static dogwatch.viewmodels.command.CommandControl.REPORT_ROOMS;
import static dogwatch.viewmodels.command.CommandControl.RUN;
import static dogwatch.viewmodels.command.CommandControl.SHIELDS;
import static dogwatch.viewmodels.command.CommandControl.SHUT_ALL;
import static dogwatch.viewmodels.command.CommandControl.STARBOARD;
import static dogwatch.viewmodels.command.CommandControl.STOP;
import static dogwatch.viewmodels.command.CommandControl.YELLOW;

import dogwatch.sim.contract.Lists;
import java.util.List;
import java.util.function.Predicate;

/** The selection that the arrows move over the panel's controls. */
final class ControlCursor {
    /** The controls as they lie on the panel. A large one fills several cells. */
    private static final List<List<CommandControl>> GRID = List.of(
            List.of(LANE_1, LANE_1, LANE_1, LANE_1, CONTACT),
            List.of(LANE_1, LANE_1, LANE_1, LANE_1, CLOSE),
            List.of(LANE_2, LANE_2, LANE_2, LANE_2, RUN),
            List.of(LANE_3, LANE_3, LANE_3, LANE_3, HOLD),
            List.of(LANE_3, LANE_3, LANE_3, LANE_3, STOP),
            List.of(PORT, SHIELDS, ENGINES, QUIET, GREEN),
            List.of(PORT, LOOK_FAR, GO_DARK, LOCK, YELLOW),
            List.of(STARBOARD, CLEAR_ROOM, SHUT_ALL, REPORT_ROOMS, RED));

    private int row;
    private int column = 1;

    CommandControl control() {
        return GRID.get(row).get(column);
    }

    void select(CommandControl control) {
        if (control() != control) {
            List<CommandControl> line = Lists.find(GRID, cells -> cells.contains(control));
            row = GRID.indexOf(line);
            column = line.indexOf(control);
        }
    }

    /** Moves to the next visible control in that direction, and returns whether there was one. */
    boolean move(int down, int across, Predicate<CommandControl> present) {
        int nextRow = row + down;
        int nextColumn = column + across;
        while (nextRow >= 0
                && nextRow < GRID.size()
                && nextColumn >= 0
                && nextColumn < GRID.get(nextRow).size()) {
            CommandControl next = GRID.get(nextRow).get(nextColumn);
            if (next == LANE_3 && across != 0 && !present.test(next)) {
                // A fork of two lanes leaves this corner empty, so the way left leads to the lane above it.
                return jumpTo(LANE_2, present);
            } else if (next != control() && present.test(next)) {
                row = nextRow;
                column = nextColumn;
                return true;
            }
            nextRow += down;
            nextColumn += across;
        }
        return false;
    }

    private boolean jumpTo(CommandControl control, Predicate<CommandControl> present) {
        if (present.test(control)) {
            select(control);
        }
        return present.test(control);
    }
}
