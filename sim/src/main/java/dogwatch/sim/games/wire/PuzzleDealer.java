package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Generates boards that always have a solution. It starts from straight wires, then lifts one at a time and lays it
 * somewhere else around the rest, so its wires solve the board at every step.
 */
final class PuzzleDealer {
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());
    private static final int FEWEST_CELLS = 3;
    private static final int STIRS_PER_PAIR = 8;
    /** Limits the search for a tangled board, which some edited layouts cannot have. */
    private static final int MOST_CANDIDATES = 2000;

    private final WireOptions.Layout layout;
    private final int decoys;
    private final int burnt;
    private final Rng rng;
    private final BlockedGrid laid;
    private final BlockedGrid trial;
    private final List<List<Cell>> routes = new ArrayList<>();

    private PuzzleDealer(WireOptions.Layout layout, int extraDecoys, int burnt, Rng rng) {
        this.layout = layout;
        this.decoys = Math.min(layout.pairs(), layout.decoys() + extraDecoys);
        this.burnt = burnt;
        this.rng = rng;
        this.laid = new BlockedGrid(layout.side());
        this.trial = new BlockedGrid(layout.side());
    }

    static WirePuzzle deal(WireOptions.Layout layout, int extraDecoys, int burnt, Rng rng) {
        return new PuzzleDealer(layout, extraDecoys, burnt, rng).deal();
    }

    private WirePuzzle deal() {
        layStraight();
        for (int stir = 0; stir < STIRS_PER_PAIR * layout.pairs(); stir++) {
            moveOneWire();
        }
        WirePuzzle puzzle = furnish();
        for (int tries = 0; layout.tangled() && tries < MOST_CANDIDATES && nearestFirstSolves(puzzle); tries++) {
            moveOneWire();
            moveOneWire();
            puzzle = furnish();
        }
        return tightened(puzzle);
    }

    private int firstRightColumn() {
        return (layout.side() + 1) / 2;
    }

    private void layStraight() {
        List<Integer> rows =
                rng.shuffled(IntStream.range(0, layout.side()).boxed().toList());
        for (int row : rows.subList(0, layout.pairs())) {
            List<Cell> route = IntStream.rangeClosed(firstRightColumn() - FEWEST_CELLS + 1, firstRightColumn())
                    .mapToObj(column -> new Cell(column, row))
                    .toList();
            routes.add(route);
            laid.block(route);
        }
    }

    private void moveOneWire() {
        int colour = rng.nextInt(routes.size());
        laid.open(routes.get(colour));
        List<Cell> open = laid.openCells();
        List<Cell> starts = new ArrayList<>(open);
        starts.removeIf(cell -> cell.column() >= layout.side() / 2);
        Cell start = rng.pick(starts);
        int[] distances = laid.distancesFrom(start);
        int longest = mostCellsForNextWire(open.size());
        open.removeIf(cell -> cell.column() < firstRightColumn()
                || !Numbers.inRange(distances[laid.index(cell)] + 1, FEWEST_CELLS, longest));
        if (!open.isEmpty()) {
            // Take the farther of two random ends, because long wires are the ones that wrap around others.
            Cell one = rng.pick(open);
            Cell other = rng.pick(open);
            Cell end = distances[laid.index(one)] >= distances[laid.index(other)] ? one : other;
            routes.set(colour, laid.shortest(start, end, rng.pick(DIRECTIONS)));
        }
        laid.block(routes.get(colour));
    }

    private int mostCellsForNextWire(int openCells) {
        int area = layout.side() * layout.side();
        int keptFree = Math.max(decoys + burnt, area - (int) (area * layout.fill()));
        return openCells - keptFree;
    }

    /** Scatters decoys and burnt cells where no wire runs. */
    private WirePuzzle furnish() {
        Iterator<Cell> spare = rng.shuffled(laid.openCells()).iterator();
        List<WirePuzzle.Decoy> placed = new ArrayList<>();
        int firstColour = rng.nextInt(routes.size());
        while (placed.size() < decoys && spare.hasNext()) {
            placed.add(new WirePuzzle.Decoy(spare.next(), (firstColour + placed.size()) % routes.size()));
        }
        List<Cell> scorched = new ArrayList<>();
        while (scorched.size() < burnt && spare.hasNext()) {
            scorched.add(spare.next());
        }
        return new WirePuzzle(layout.side(), List.copyOf(routes), List.copyOf(placed), List.copyOf(scorched));
    }

    private boolean nearestFirstSolves(WirePuzzle puzzle) {
        List<Integer> order = new ArrayList<>();
        for (int colour = 0; colour < puzzle.pairs(); colour++) {
            order.add(colour);
        }
        order.sort(Comparator.comparingInt(colour -> puzzle.left(colour).stepsTo(puzzle.right(colour))));
        for (Direction favoured : DIRECTIONS) {
            if (solvesInOrder(puzzle, order, favoured)) {
                return true;
            }
        }
        return false;
    }

    private boolean solvesInOrder(WirePuzzle puzzle, List<Integer> order, Direction favoured) {
        blockFixtures(puzzle);
        for (int colour : order) {
            trial.open(List.of(puzzle.left(colour), puzzle.right(colour)));
            List<Cell> route = trial.shortest(puzzle.left(colour), puzzle.right(colour), favoured);
            if (route.isEmpty()) {
                return false;
            }
            trial.block(route);
        }
        return true;
    }

    /** Shortens the solution's wires as far as possible, so that par is worth aiming at. */
    private WirePuzzle tightened(WirePuzzle puzzle) {
        blockFixtures(puzzle);
        routes.forEach(trial::block);
        for (int turn = 0; turn < DIRECTIONS.size() * puzzle.pairs(); turn++) {
            int colour = turn % puzzle.pairs();
            trial.open(routes.get(colour));
            Direction favoured = DIRECTIONS.get(turn / puzzle.pairs());
            routes.set(colour, List.copyOf(trial.shortest(puzzle.left(colour), puzzle.right(colour), favoured)));
            trial.block(routes.get(colour));
        }
        return new WirePuzzle(puzzle.side(), List.copyOf(routes), puzzle.decoys(), puzzle.burnt());
    }

    private void blockFixtures(WirePuzzle puzzle) {
        trial.clear();
        trial.block(puzzle.burnt());
        puzzle.decoys().forEach(decoy -> trial.block(decoy.cell()));
        for (int colour = 0; colour < puzzle.pairs(); colour++) {
            trial.block(puzzle.left(colour));
            trial.block(puzzle.right(colour));
        }
    }
}
