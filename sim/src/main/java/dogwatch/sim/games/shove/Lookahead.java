package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** An expectimax search over the die's rolls. Each value is a chance of winning. */
final class Lookahead {
    private static final int SQUARES = Position.COLUMNS * Position.ROWS;
    private static final int SWEEPS = 12;
    private static final double EVEN = 0.5;

    /** Having the move is worth half a turn of the race. */
    private static final double TEMPO = 0.5;

    /** With a lead of this many turns, a race is won about six times in seven. */
    private static final double CLEAR_LEAD = 1.5;

    /** The mean turns that an X needs to shove an O off an otherwise empty board. */
    private static final double[] TURNS_TO_WIN = solveAlone();

    private Lookahead() {}

    /** Returns the chance of winning for the player who has just moved, looking the given number of turns ahead. */
    static double value(Position after, int turnsAhead, int turnsLeft) {
        if (after.won()) {
            return 1;
        } else if (turnsLeft == 0) {
            return EVEN;
        } else if (turnsAhead == 0) {
            double lead = TURNS_TO_WIN[pair(after.other().x(), after.mover().o())]
                    - TURNS_TO_WIN[pair(after.mover().x(), after.other().o())]
                    - TEMPO;
            return EVEN + EVEN * lead / Math.sqrt(CLEAR_LEAD * CLEAR_LEAD + lead * lead);
        }
        return 1
                - meanOfBest(
                        new PossibleMoves(after.flipped(), Position.FACES).choices(),
                        reply -> value(reply, turnsAhead - 1, turnsLeft - 1));
    }

    /** Averages the best choice over the six rolls, in one pass, as a roll allows every choice that costs no more. */
    private static double meanOfBest(List<PossibleMoves.Choice> choices, ToDoubleFunction<Position> worth) {
        double[] best = new double[Position.FACES + 1];
        Arrays.fill(best, Double.NEGATIVE_INFINITY);
        for (PossibleMoves.Choice choice : choices) {
            best[choice.cost()] = Math.max(best[choice.cost()], worth.applyAsDouble(choice.after()));
        }
        double sum = 0;
        for (int roll = 1; roll <= Position.FACES; roll++) {
            best[roll] = Math.max(best[roll], best[roll - 1]);
            sum += best[roll];
        }
        return sum / Position.FACES;
    }

    private static int pair(Cell x, Cell o) {
        return Position.index(x) * SQUARES + Position.index(o);
    }

    private static Cell square(int index) {
        return new Cell(index % Position.COLUMNS, index / Position.COLUMNS);
    }

    private static double[] solveAlone() {
        Cell away = new Cell(-SQUARES, -SQUARES);
        List<List<PossibleMoves.Choice>> choices = IntStream.range(0, SQUARES * SQUARES)
                .mapToObj(pair ->
                        new Position(new Side(square(pair / SQUARES), away), new Side(away, square(pair % SQUARES))))
                .map(position -> new PossibleMoves(position, Position.FACES).choices())
                .toList();
        double[] turns = new double[choices.size()];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int pair = 0; pair < turns.length; pair++) {
                turns[pair] = 1
                        - meanOfBest(
                                choices.get(pair),
                                after -> after.won()
                                        ? 0
                                        : -turns[
                                                pair(
                                                        after.mover().x(),
                                                        after.other().o())]);
            }
        }
        return turns;
    }
}
