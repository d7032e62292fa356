package dogwatch.sim.crew.hands;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Control.Grid.Edge;
import dogwatch.sim.controls.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the way across the two chores that are mazes. */
final class GridSolver {
    private static final List<Edge> CLOCKWISE = List.of(Edge.TOP, Edge.RIGHT, Edge.BOTTOM, Edge.LEFT);

    /** A length of pipe, with the edges that it has to join. */
    private record Length(int square, List<Edge> edges) {}

    private GridSolver() {}

    private static int find(Control.Grid grid, Symbol symbol) {
        return IntStream.range(0, grid.squares().size())
                .filter(index -> grid.squares().get(index).marking().symbol() == symbol)
                .findFirst()
                .orElseThrow();
    }

    private static Edge opposite(Edge edge) {
        return CLOCKWISE.get((CLOCKWISE.indexOf(edge) + 2) % CLOCKWISE.size());
    }

    /** Returns the square beyond an edge, or -1 off the grid. */
    private static int beyond(Control.Grid grid, int square, Edge edge) {
        int column = square % grid.columns() + (edge == Edge.RIGHT ? 1 : 0) - (edge == Edge.LEFT ? 1 : 0);
        int row = square / grid.columns() + (edge == Edge.BOTTOM ? 1 : 0) - (edge == Edge.TOP ? 1 : 0);
        int index = row * grid.columns() + column;
        return column < 0
                        || column >= grid.columns()
                        || row < 0
                        || index >= grid.squares().size()
                ? -1
                : index;
    }

    static int pipeToTurn(Control.Grid grid) {
        List<Length> run =
                lay(grid, find(grid, Symbol.DROP), Edge.RIGHT, List.of()).orElseThrow();
        return Lists.find(
                        run,
                        length -> !grid.squares().get(length.square()).links().containsAll(length.edges()))
                .square();
    }

    private static Optional<List<Length>> lay(Control.Grid grid, int from, Edge leaving, List<Length> laid) {
        int at = beyond(grid, from, leaving);
        if (at == find(grid, Symbol.FAN)) {
            return Optional.of(laid);
        } else if (at < 0
                || !grid.squares().get(at).pressable()
                || laid.stream().anyMatch(length -> length.square() == at)) {
            return Optional.empty();
        }
        List<Edge> links = grid.squares().get(at).links();
        boolean straight = links.get(0) == opposite(links.get(1));
        return CLOCKWISE.stream()
                .filter(exit -> exit != opposite(leaving) && (exit == leaving) == straight)
                .flatMap(exit ->
                        lay(grid, at, exit, Lists.plus(laid, new Length(at, List.of(opposite(leaving), exit))))
                                .stream())
                .findFirst();
    }

    /** Spreads out from the flag until it meets the probe. */
    static int stepToTheFlag(Control.Grid grid) {
        int probe = requireNonNull(grid.walker());
        List<Integer> reached = new ArrayList<>(List.of(find(grid, Symbol.FLAG)));
        for (int index = 0; index < reached.size(); index++) {
            for (Edge edge : CLOCKWISE) {
                int next = beyond(grid, reached.get(index), edge);
                if (next == probe) {
                    return reached.get(index);
                } else if (next >= 0
                        && !reached.contains(next)
                        && grid.squares().get(next).marking().symbol() != Symbol.BOLT) {
                    reached.add(next);
                }
            }
        }
        throw new IllegalArgumentException("the probe cannot reach the flag");
    }
}
