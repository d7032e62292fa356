package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player of Wire Reroute sees.
 *
 * @param board which board this is, from 0
 * @param swapShare above 0 while a finished board gives way to the next, rising to 1
 * @param wires one for each pair, in order of colour
 * @param hold the wire in hand
 * @param scrambled whether a glitch has the terminals showing wrong symbols
 */
public record WireView(
        int side,
        int board,
        int boards,
        double swapShare,
        List<Terminal> terminals,
        List<Cell> burnt,
        List<Wire> wires,
        Cell cursor,
        @Nullable Hold hold,
        Lamp lamp,
        boolean scrambled,
        Tally tally,
        List<RecentEvents.Report<Event>> events) {
    public WireView {
        terminals = List.copyOf(terminals);
        burnt = List.copyOf(burnt);
        wires = List.copyOf(wires);
        events = List.copyOf(events);
    }

    /**
     * A socket. A pair's symbol has the number of its colour. A decoy borrows a pair's colour and shows a look-alike
     * of its symbol, numbered {@link WireOptions#MAX_PAIRS} higher.
     */
    public record Terminal(Cell cell, int colour, int symbol, boolean live) {}

    /**
     * A pair's wire.
     *
     * @param cells from the terminal where it starts to its tip; empty until it is picked up
     * @param retractShare how near stress is to pulling it back, from 0 to 1
     */
    public record Wire(int colour, List<Cell> cells, boolean joined, double retractShare) {
        public Wire {
            cells = List.copyOf(cells);
        }
    }

    /**
     * The wire in hand.
     *
     * @param contact the terminal that its plug touches, and that a release would plug it into
     */
    public record Hold(int colour, @Nullable Cell contact) {}

    /** The work lamp: full light within the radius of the cursor, in cells, fading to the far light at twice that. */
    public record Lamp(double radius, double farLight) {}

    /**
     * The running totals.
     *
     * @param joined live circuits, finished boards included, out of {@code circuits}
     * @param fuses the number of shorts that ends the match
     * @param length cells of wire on this board, to compare with {@code par}
     */
    public record Tally(int joined, int circuits, int shorts, int fuses, int length, int par) {}

    /** Something that has just happened. */
    public record Event(Happening what, Cell cell, int colour) {}

    /** The kinds of event. */
    public enum Happening {
        PICKED_UP,
        LAID,
        TAKEN_BACK,
        TOUCHED,
        CUT,
        DROPPED,
        JOINED,
        SHORTED,
        RETRACTED,
        BOARD_DONE,
        BOARD_DEALT
    }

    /** Returns how well a cell is lit, up to 1. */
    public double lightAt(Cell cell) {
        double beyond = cell.centre().distanceTo(cursor.centre()) / lamp.radius() - 1;
        return Numbers.lerp(1, lamp.farLight(), Numbers.clamp(beyond, 0, 1));
    }
}
