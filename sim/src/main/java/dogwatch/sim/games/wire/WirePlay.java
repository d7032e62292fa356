package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.wire.WireView.Happening;
import dogwatch.sim.games.wire.WireView.Terminal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Wire Reroute: its boards in turn, the cursor and the fuses. */
final class WirePlay implements Play<WireAction, WireView> {
    private static final Comparator<Terminal> READING_ORDER = Comparator.<Terminal>comparingInt(
                    terminal -> terminal.cell().row())
            .thenComparingInt(terminal -> terminal.cell().column());

    private final WireOptions options;
    private final int extraDecoys;
    private final int burntCells;
    /** The ticks that a wire may stay loose, or 0 for no limit when there is no stress. */
    private final int looseLimitTicks;

    private final WireView.Lamp lamp;
    private final SymbolGlitch symbolGlitch;
    private final RecentEvents<WireView.Event> events = new RecentEvents<>();
    private final List<WirePuzzle> boards = new ArrayList<>();
    private LaidWires laidWires;
    private int boardIndex;
    private Cell cursor;
    private int tick;
    private int swapTicksLeft;
    private int shorts;
    private int lengthOnFinishedBoards;
    private @Nullable Result result;

    WirePlay(Setup<WireOptions> setup, Rng rng) {
        options = setup.options();
        WireOptions.Handicaps handicaps = options.handicaps();
        extraDecoys = (int) Math.ceil(handicaps.decoys() * setup.intensity(ModifierType.JAMMING));
        burntCells = (int) Math.ceil(handicaps.burntCells() * setup.intensity(ModifierType.DAMAGE));
        double stress = setup.intensity(ModifierType.STRESS);
        looseLimitTicks = stress > 0 ? Ticks.of(handicaps.looseSeconds() - handicaps.looseSecondsLost() * stress) : 0;
        lamp = new WireView.Lamp(
                handicaps.lampRadius(), 1 - handicaps.dimming() * setup.intensity(ModifierType.LOW_POWER));
        symbolGlitch = new SymbolGlitch(handicaps, setup.intensity(ModifierType.GLITCH), rng.split("scramble"));
        for (int index = 0; index < options.boards(); index++) {
            boards.add(PuzzleDealer.deal(options.layout(), extraDecoys, burntCells, rng));
        }
        laidWires = new LaidWires(boards.get(0), events, Ticks.of(handicaps.refundSeconds()));
        cursor = new Cell(options.layout().side() / 2, options.layout().side() / 2);
    }

    WirePuzzle board() {
        return laidWires.board();
    }

    @Override
    @Exhaustive(value = WireAction.class, otherwise = WireAction.LetGo.class)
    public Verdict act(Seat seat, WireAction action) {
        if (action instanceof WireAction.Point point) {
            return point(point.cell());
        }
        if (action instanceof WireAction.Step step) {
            return step(step.direction());
        }
        if (swapTicksLeft > 0) {
            return Verdict.refuse("wire_reroute.refused.swapping");
        }
        if (action instanceof WireAction.Grab grab) {
            return grab(grab.cell());
        }
        if (action instanceof WireAction.NextTerminal) {
            return nextTerminal();
        }
        if (action instanceof WireAction.Undo) {
            Optional<Cell> tip = laidWires.undo();
            cursor = tip.orElse(cursor);
            return tip.isPresent() ? Verdict.accept() : Verdict.refuse("wire_reroute.refused.nothing_to_undo");
        }
        return putDown(action instanceof WireAction.Release);
    }

    /** Moves the cursor and any held wire to a cell. The cell may be null in an action read from a damaged file. */
    private Verdict point(@Nullable Cell cell) {
        if (cell == null || !board().contains(cell)) {
            return offBoard();
        }
        cursor = cell;
        laidWires.dragTo(cell);
        return Verdict.accept();
    }

    private Verdict step(@Nullable Direction direction) {
        if (direction == null) {
            return offBoard();
        }
        Cell target = laidWires.plug().orElse(cursor).step(direction);
        if (!board().contains(target)) {
            return offBoard();
        }
        return moveCursorIf(laidWires.hold() == null ? Verdict.accept() : laidWires.step(target), target);
    }

    private Verdict grab(@Nullable Cell cell) {
        return cell == null || !board().contains(cell) ? offBoard() : moveCursorIf(laidWires.grab(cell), cell);
    }

    private Verdict moveCursorIf(Verdict verdict, Cell cell) {
        if (verdict.accepted()) {
            cursor = cell;
        }
        return verdict;
    }

    private static Verdict offBoard() {
        return Verdict.refuse("wire_reroute.refused.off_board");
    }

    /** Moves the cursor to the next unjoined terminal. It stops at decoys too, or it would give them away. */
    private Verdict nextTerminal() {
        if (laidWires.hold() != null) {
            return Verdict.refuse("wire_reroute.refused.hand_full");
        }
        List<Cell> stops = terminals().stream()
                .filter(terminal -> !terminal.live() && terminal.cell().column() < board().side() / 2)
                .map(Terminal::cell)
                .toList();
        cursor = stops.get((stops.indexOf(cursor) + 1) % stops.size());
        return Verdict.accept();
    }

    private Verdict putDown(boolean plugIn) {
        WireView.Hold hold = laidWires.hold();
        if (hold == null) {
            return Verdict.refuse("wire_reroute.refused.hand_empty");
        }
        if (laidWires.putDown(plugIn)) {
            shorts++;
        }
        if (shorts >= options.fuses()) {
            result = grader().tripped();
        } else if (laidWires.liveCount() == board().pairs()) {
            finishBoard(hold.colour());
        }
        return Verdict.accept();
    }

    private void finishBoard(int lastColour) {
        events.add(new WireView.Event(Happening.BOARD_DONE, cursor, lastColour));
        lengthOnFinishedBoards += laidWires.length();
        if (boardIndex + 1 < boards.size()) {
            swapTicksLeft = Ticks.of(options.swapSeconds());
        } else {
            int par = boards.stream().mapToInt(WirePuzzle::par).sum();
            result = grader().completed(tick, lengthOnFinishedBoards, par);
        }
    }

    @Override
    public void tick() {
        tick++;
        if (swapTicksLeft > 0 && --swapTicksLeft == 0) {
            boardIndex++;
            laidWires = new LaidWires(
                    boards.get(boardIndex), events, Ticks.of(options.handicaps().refundSeconds()));
            events.add(new WireView.Event(Happening.BOARD_DEALT, cursor, 0));
        }
        if (looseLimitTicks > 0) {
            laidWires.strain(looseLimitTicks);
        }
    }

    @Override
    public WireView view(Seat seat) {
        double swapShare = swapTicksLeft == 0 ? 0 : 1 - (swapTicksLeft - 1.0) / Ticks.of(options.swapSeconds());
        WireView.Tally tally = new WireView.Tally(
                joined(), boards.size() * board().pairs(), shorts, options.fuses(), laidWires.length(), board().par());
        return new WireView(
                board().side(),
                boardIndex,
                boards.size(),
                swapShare,
                terminals(),
                board().burnt(),
                laidWires.strands().stream().map(this::wire).toList(),
                cursor,
                laidWires.hold(),
                lamp,
                symbolGlitch.activeAt(tick),
                tally,
                events.recent());
    }

    private WireView.Wire wire(Wire strand) {
        double retractShare = looseLimitTicks == 0 ? 0 : (double) strand.looseTicks() / looseLimitTicks;
        return new WireView.Wire(
                strand.colour(), laidWires.intact(strand), laidWires.live(strand.colour()), retractShare);
    }

    /** Returns the terminals sorted by position, so that their order gives no decoy away. */
    private List<Terminal> terminals() {
        List<Terminal> terminals = new ArrayList<>();
        for (int colour = 0; colour < board().pairs(); colour++) {
            boolean live = laidWires.live(colour);
            terminals.add(terminal(board().left(colour), colour, colour, live));
            terminals.add(terminal(board().right(colour), colour, colour, live));
        }
        for (WirePuzzle.Decoy decoy : board().decoys()) {
            terminals.add(terminal(decoy.cell(), decoy.colour(), decoy.colour() + WireOptions.MAX_PAIRS, false));
        }
        terminals.sort(READING_ORDER);
        return terminals;
    }

    private Terminal terminal(Cell cell, int colour, int symbol, boolean live) {
        return new Terminal(
                cell, colour, symbolGlitch.activeAt(tick) ? symbolGlitch.symbolAt(tick, cell) : symbol, live);
    }

    private int joined() {
        return boardIndex * board().pairs() + laidWires.liveCount();
    }

    private WireGrader grader() {
        return new WireGrader(options, joined(), shorts);
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grader().timedOut();
    }

    @Override
    public void digest(Digest out) {
        boards.forEach(puzzle -> puzzle.digest(out));
        laidWires.digest(out);
        cursor.digest(out);
        out.add(tick).add(boardIndex).add(swapTicksLeft).add(shorts).add(lengthOnFinishedBoards);
    }

    /** Re-randomises the boards still to come, which are the only secret. */
    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        for (int index = boardIndex + 1; index < boards.size(); index++) {
            boards.set(index, PuzzleDealer.deal(options.layout(), extraDecoys, burntCells, rng));
        }
        return boardIndex + 1 < boards.size();
    }
}
