package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where an athlete can still go this turn, each square by its cheapest path. */
public final class ReachableSquares {
    /** What a step costs from a square beside an opponent. */
    private static final int MARKED_COST = 2;

    private static final int OUT_OF_REACH = 99;

    /** Straight steps come first, so that a path does not weave for nothing. */
    private static final List<Cell> STEPS = List.of(
            new Cell(1, 0),
            new Cell(-1, 0),
            new Cell(0, 1),
            new Cell(0, -1),
            new Cell(1, 1),
            new Cell(-1, 1),
            new Cell(1, -1),
            new Cell(-1, -1));

    private final int[] costs = new int[Court.SQUARES.size()];
    private final int[] before = new int[Court.SQUARES.size()];
    private final List<Cell> squares = new ArrayList<>();

    public ReachableSquares(Court court, Athlete athlete) {
        Arrays.fill(costs, OUT_OF_REACH);
        costs[index(athlete.at())] = 0;
        squares.add(athlete.at());
        for (int cost = 0; cost < athlete.stepsLeft(); cost++) {
            for (int known = 0; known < squares.size(); known++) {
                Cell from = squares.get(known);
                // A path ends at a loose ball, so that nobody runs over it.
                if (costs[index(from)] == cost && (cost == 0 || !from.equals(court.ball()))) {
                    spread(court, athlete, from);
                }
            }
        }
    }

    private void spread(Court court, Athlete athlete, Cell from) {
        int cost = costs[index(from)] + stepCost(court, athlete, from);
        for (Cell step : STEPS) {
            Cell to = beside(from, step);
            if (cost <= athlete.stepsLeft()
                    && Court.holds(to)
                    && cost < costs[index(to)]
                    && court.at(to).isEmpty()) {
                if (costs[index(to)] == OUT_OF_REACH) {
                    squares.add(to);
                }
                costs[index(to)] = cost;
                before[index(to)] = index(from);
            }
        }
    }

    static boolean canStep(Court court, Athlete athlete) {
        return stepCost(court, athlete, athlete.at()) <= athlete.stepsLeft()
                && STEPS.stream()
                        .map(step -> beside(athlete.at(), step))
                        .anyMatch(to -> Court.holds(to) && court.at(to).isEmpty());
    }

    private static int stepCost(Court court, Athlete athlete, Cell from) {
        for (Athlete opponent : court.side(athlete.team().other())) {
            if (from.kingStepsTo(opponent.at()) == 1) {
                return MARKED_COST;
            }
        }
        return 1;
    }

    private static Cell beside(Cell from, Cell step) {
        return new Cell(from.column() + step.column(), from.row() + step.row());
    }

    private static int index(Cell square) {
        return square.row() * Court.COLUMNS + square.column();
    }

    /** Returns the squares in reach, starting with the athlete's own. */
    public List<Cell> squares() {
        return Collections.unmodifiableList(squares);
    }

    public boolean reaches(Cell square) {
        return Court.holds(square) && costs[index(square)] != OUT_OF_REACH;
    }

    public int cost(Cell square) {
        return costs[index(square)];
    }

    /** Returns the path from the athlete's square to one in reach, including both ends. */
    public List<Cell> path(Cell to) {
        List<Cell> path = new ArrayList<>(List.of(to));
        while (cost(path.get(0)) > 0) {
            path.add(0, Court.SQUARES.get(before[index(path.get(0))]));
        }
        return List.copyOf(path);
    }
}
