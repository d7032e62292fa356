package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Terminal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds a wiring for a small board by trying every way, from what the player can see. */
final class WireSolver {
    private final WireView view;
    private final Set<Cell> taken = new HashSet<>();
    private final List<List<Cell>> routes = new ArrayList<>();

    private WireSolver(WireView view) {
        this.view = view;
        taken.addAll(view.burnt());
        view.terminals().forEach(terminal -> taken.add(terminal.cell()));
    }

    /** A route for each colour, from its left terminal to its right one. */
    static List<List<Cell>> solve(WireView view) {
        WireSolver solver = new WireSolver(view);
        assertThat(solver.routeFrom(0)).as("the board has a solution").isTrue();
        return solver.routes;
    }

    private boolean routeFrom(int colour) {
        if (colour == view.wires().size()) {
            return true;
        }
        List<Cell> twins = view.terminals().stream()
                .filter(terminal -> terminal.symbol() == colour)
                .map(Terminal::cell)
                .sorted(Comparator.comparingInt(Cell::column))
                .toList();
        routes.add(new ArrayList<>(List.of(twins.get(0))));
        if (extend(colour, twins.get(1))) {
            return true;
        }
        routes.remove(colour);
        return false;
    }

    private boolean extend(int colour, Cell goal) {
        List<Cell> route = routes.get(colour);
        List<Cell> nearestFirst = Arrays.stream(Direction.values())
                .map(route.get(route.size() - 1)::step)
                .filter(cell -> cell.within(view.side(), view.side()))
                .sorted(Comparator.comparingInt(goal::stepsTo))
                .toList();
        for (Cell next : nearestFirst) {
            route.add(next);
            if (next.equals(goal) && routeFrom(colour + 1)) {
                return true;
            }
            if (taken.add(next)) {
                if (extend(colour, goal)) {
                    return true;
                }
                taken.remove(next);
            }
            route.remove(route.size() - 1);
        }
        return false;
    }
}
