package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** Finds everything that the mover can do within a number of steps, each by its shortest path. */
public final class PossibleMoves {
    private static final List<Direction> WAYS = List.of(Direction.values());
    private static final int OUT_OF_REACH = 99;

    /**
     * One possible move: walk to a square, and perhaps charge from there.
     *
     * @param cost the lowest roll that allows it
     */
    public record Choice(int cost, Position after, Cell via, List<Direction> charge) {}

    private final Position position;
    private final int most;
    private final int[] distances = new int[Position.COLUMNS * Position.ROWS];
    private final List<Choice> choices = new ArrayList<>();

    public PossibleMoves(Position position, int most) {
        this.position = position;
        this.most = most;
        Arrays.fill(distances, OUT_OF_REACH);
        walkTo(position.mover().x(), 0);
        for (int next = 0; next < choices.size() && choices.get(next).cost() < most; next++) {
            Choice from = choices.get(next);
            for (Direction way : WAYS) {
                Cell cell = from.via().step(way);
                if (position.free(cell) && distance(cell) == OUT_OF_REACH) {
                    walkTo(cell, from.cost() + 1);
                }
            }
        }
        WAYS.forEach(this::addShoves);
    }

    /** Returns the lowest roll with which the mover wins at once, if any does. */
    public static OptionalInt winningRoll(Position position) {
        return new PossibleMoves(position, Position.FACES)
                .choices.stream()
                        .filter(choice -> choice.after().won())
                        .mapToInt(Choice::cost)
                        .min();
    }

    private void walkTo(Cell cell, int cost) {
        distances[Position.index(cell)] = cost;
        choices.add(new Choice(cost, position.with(cell, position.other().o()), cell, List.of()));
    }

    private void addShoves(Direction way) {
        Cell target = position.other().o();
        if (position.slide(way, 1).equals(target)) {
            return;
        }
        Cell start = behind(target, way);
        for (int run = 1; run <= most && position.free(start); run++) {
            Cell via = start;
            List<Direction> charge = Collections.nCopies(run, way);
            if (distance(start) > 0) {
                Direction turn = turnInto(start, way);
                via = behind(start, turn);
                charge = new ArrayList<>(charge);
                charge.add(0, turn);
            }
            int cost = distance(via) + charge.size();
            if (cost <= most) {
                choices.add(new Choice(cost, position.with(target, position.slide(way, run)), via, charge));
            }
            start = behind(start, way);
        }
    }

    /**
     * Returns the quickest last step to the start of a run. It cannot be in the run's direction, which would lengthen
     * it.
     */
    private Direction turnInto(Cell start, Direction run) {
        Direction best = run;
        for (Direction way : WAYS) {
            if (way != run && (best == run || distance(behind(start, way)) < distance(behind(start, best)))) {
                best = way;
            }
        }
        return best;
    }

    private static Cell behind(Cell cell, Direction way) {
        return new Cell(cell.column() - way.columns(), cell.row() - way.rows());
    }

    private int distance(Cell cell) {
        return Position.onBoard(cell) ? distances[Position.index(cell)] : OUT_OF_REACH;
    }

    /** Returns the possible moves, the first of which is staying put. */
    public List<Choice> choices() {
        return Collections.unmodifiableList(choices);
    }

    public List<Direction> path(Choice choice) {
        List<Direction> steps = new ArrayList<>(choice.charge());
        Cell at = choice.via();
        while (distance(at) > 0) {
            Cell here = at;
            Direction last = WAYS.stream()
                    .filter(way -> distance(behind(here, way)) < distance(here))
                    .findFirst()
                    .orElseThrow();
            steps.add(0, last);
            at = behind(at, last);
        }
        return steps;
    }
}
