package dogwatch.sim.games.wire;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.wire.WireView.Happening;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The wires on one board, and the one being held. A cut only becomes final when the cutting wire is put down, so a slip
 * that is dragged back does no harm.
 */
final class LaidWires {
    private final WirePuzzle puzzle;
    private final RecentEvents<WireView.Event> events;
    private final int refundTicks;
    private final List<Wire> strands = new ArrayList<>();
    private @Nullable Wire handledLast;
    private @Nullable Wire held;
    private @Nullable Cell contact;

    LaidWires(WirePuzzle puzzle, RecentEvents<WireView.Event> events, int refundTicks) {
        this.puzzle = puzzle;
        this.events = events;
        this.refundTicks = refundTicks;
        for (int colour = 0; colour < puzzle.pairs(); colour++) {
            strands.add(new Wire(puzzle, colour));
        }
    }

    WirePuzzle board() {
        return puzzle;
    }

    List<Wire> strands() {
        return strands;
    }

    WireView.@Nullable Hold hold() {
        return held == null ? null : new WireView.Hold(held.colour(), contact);
    }

    /** Returns the cell of the held wire's plug, if a wire is held. */
    Optional<Cell> plug() {
        return held == null ? Optional.empty() : Optional.of(contact == null ? held.tip() : contact);
    }

    /** Returns the part of a wire that the held one has not cut off. */
    List<Cell> intact(Wire wire) {
        List<Cell> cells = wire.cells();
        if (held != null && held.colour() != wire.colour()) {
            for (int index = 0; index < cells.size(); index++) {
                if (held.cells().contains(cells.get(index))) {
                    return cells.subList(0, index);
                }
            }
        }
        return cells;
    }

    boolean live(int colour) {
        Wire wire = strands.get(colour);
        return wire.joined() && intact(wire).size() == wire.cells().size();
    }

    int liveCount() {
        return (int) strands.stream().filter(wire -> live(wire.colour())).count();
    }

    int length() {
        return strands.stream()
                .mapToInt(wire -> Math.max(0, intact(wire).size() - 1))
                .sum();
    }

    Verdict grab(Cell cell) {
        if (held != null) {
            return Verdict.refuse("wire_reroute.refused.hand_full");
        }
        if (extendByClick(cell)) {
            return Verdict.accept();
        }
        OptionalInt pair = puzzle.pairAt(cell);
        Optional<Wire> lying = strandOn(cell);
        if (pair.isPresent()) {
            Wire wire = strands.get(pair.getAsInt());
            wire.startAt(cell);
            pickUp(wire);
        } else if (lying.isPresent()) {
            lying.get().keep(lying.get().cells().indexOf(cell) + 1);
            pickUp(lying.get());
        } else {
            return Verdict.refuse(
                    puzzle.hasTerminal(cell) ? "wire_reroute.refused.decoy" : "wire_reroute.refused.nothing_there");
        }
        return Verdict.accept();
    }

    private void pickUp(Wire wire) {
        held = wire;
        handledLast = wire;
        events.add(new WireView.Event(Happening.PICKED_UP, wire.tip(), wire.colour()));
    }

    /**
     * Tries to extend the last wire to a clicked cell. It never cuts a wire or touches a wrong terminal, because the
     * player did not trace the route.
     */
    private boolean extendByClick(Cell cell) {
        Wire wire = handledLast;
        if (wire == null || wire.cells().isEmpty() || wire.joined()) {
            return false;
        }
        for (List<Cell> way : ways(wire.tip(), cell)) {
            if (!way.isEmpty()
                    && way.stream().allMatch(at -> empty(at) || (at.equals(cell) && at.equals(wire.goal())))) {
                pickUp(wire);
                follow(wire, way, cell);
                return true;
            }
        }
        return false;
    }

    /** Pulls the held wire towards a cell, filling in those that a fast pointer skipped. */
    void dragTo(Cell target) {
        Wire wire = held;
        if (wire == null) {
            return;
        }
        int along = wire.cells().indexOf(target);
        if (along >= 0) {
            contact = null;
            takeBack(wire, along + 1);
            return;
        }
        List<List<Cell>> ways = ways(wire.tip(), target);
        boolean second = harm(wire, ways.get(1), target) < harm(wire, ways.get(0), target);
        follow(wire, ways.get(second ? 1 : 0), target);
    }

    /** Ranks a route, lowest best: reaching the matching terminal, then a clear run, then a cut, then a blocked one. */
    private int harm(Wire wire, List<Cell> way, Cell target) {
        int crossings = 0;
        for (Cell cell : way) {
            if (cell.equals(wire.goal())) {
                return crossings - 1;
            }
            if (fixture(cell) && !cell.equals(target)) {
                return way.size() + 1;
            }
            crossings += strandOn(cell).isPresent() ? 1 : 0;
        }
        return crossings;
    }

    private void follow(Wire wire, List<Cell> way, Cell target) {
        Cell touched = null;
        for (Cell cell : way) {
            if (wire.cells().contains(cell)) {
                takeBack(wire, wire.cells().indexOf(cell) + 1);
            } else if (fixture(cell)) {
                // Overshooting the matching terminal still plugs in, but only a terminal under the pointer can short.
                boolean meant = cell.equals(wire.goal()) || (cell.equals(target) && puzzle.hasTerminal(cell));
                touched = meant ? cell : null;
                break;
            } else {
                lay(wire, cell);
            }
        }
        if (touched != null && !touched.equals(contact)) {
            events.add(new WireView.Event(Happening.TOUCHED, touched, wire.colour()));
        }
        contact = touched;
    }

    private void lay(Wire wire, Cell cell) {
        strandOn(cell).ifPresent(crossed -> events.add(new WireView.Event(Happening.CUT, cell, crossed.colour())));
        wire.extend(cell, refundTicks);
        events.add(new WireView.Event(Happening.LAID, cell, wire.colour()));
    }

    private void takeBack(Wire wire, int cellsKept) {
        if (cellsKept < wire.cells().size()) {
            wire.keep(cellsKept);
            events.add(new WireView.Event(Happening.TAKEN_BACK, wire.tip(), wire.colour()));
        }
    }

    /** Moves the held wire by one arrow key. From a terminal that the plug touches, it can only go back. */
    Verdict step(Cell target) {
        if (held == null || puzzle.burnt().contains(target) || (contact != null && !target.equals(held.tip()))) {
            return Verdict.refuse("wire_reroute.refused.blocked");
        }
        dragTo(target);
        return Verdict.accept();
    }

    /** Takes one cell off the wire handled last, and returns its new tip. */
    Optional<Cell> undo() {
        Wire wire = handledLast;
        if (wire == null || (contact == null && wire.cells().size() < 2)) {
            return Optional.empty();
        }
        if (contact == null) {
            takeBack(wire, wire.cells().size() - 1);
        } else {
            contact = null;
            events.add(new WireView.Event(Happening.TAKEN_BACK, wire.tip(), wire.colour()));
        }
        return Optional.of(wire.tip());
    }

    /** Puts the held wire down, and returns whether that made a short. */
    boolean putDown(boolean plugIn) {
        Wire wire = requireNonNull(held);
        Cell socket = plugIn ? contact : null;
        strands.forEach(each -> each.keep(intact(each).size()));
        held = null;
        contact = null;
        if (socket == null) {
            events.add(new WireView.Event(Happening.DROPPED, wire.tip(), wire.colour()));
            return false;
        }
        boolean right = socket.equals(wire.goal());
        if (right) {
            wire.extend(socket, refundTicks);
        }
        events.add(new WireView.Event(right ? Happening.JOINED : Happening.SHORTED, socket, wire.colour()));
        return !right;
    }

    /** Applies one tick of stress: a wire that has been loose too long springs back, even out of the hand. */
    void strain(int limitTicks) {
        for (Wire wire : strands) {
            wire.age();
            if (wire.looseTicks() >= limitTicks) {
                events.add(new WireView.Event(Happening.RETRACTED, wire.tip(), wire.colour()));
                wire.keep(0);
                if (held != null && held.colour() == wire.colour()) {
                    held = null;
                    contact = null;
                }
            }
        }
    }

    private boolean fixture(Cell cell) {
        return puzzle.hasTerminal(cell) || puzzle.burnt().contains(cell);
    }

    private boolean empty(Cell cell) {
        return !fixture(cell) && strandOn(cell).isEmpty();
    }

    private Optional<Wire> strandOn(Cell cell) {
        return strands.stream().filter(wire -> intact(wire).contains(cell)).findFirst();
    }

    /** Returns the two routes that have at most one bend, starting with the one whose longer leg comes first. */
    private static List<List<Cell>> ways(Cell from, Cell to) {
        List<Cell> across = via(from, new Cell(to.column(), from.row()), to);
        List<Cell> down = via(from, new Cell(from.column(), to.row()), to);
        boolean wide = Math.abs(to.column() - from.column()) >= Math.abs(to.row() - from.row());
        return wide ? List.of(across, down) : List.of(down, across);
    }

    private static List<Cell> via(Cell from, Cell bend, Cell to) {
        List<Cell> way = new ArrayList<>();
        Cell at = from;
        for (Cell stop : List.of(bend, to)) {
            while (!at.equals(stop)) {
                at = new Cell(
                        at.column() + Integer.signum(stop.column() - at.column()),
                        at.row() + Integer.signum(stop.row() - at.row()));
                way.add(at);
            }
        }
        return way;
    }

    void digest(Digest out) {
        strands.forEach(wire -> wire.digest(out));
        out.add(handledLast == null ? -1 : handledLast.colour())
                .add(held != null)
                .add(contact != null);
        plug().ifPresent(cell -> cell.digest(out));
    }
}
