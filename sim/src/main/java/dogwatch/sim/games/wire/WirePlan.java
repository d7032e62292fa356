package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The routes that a bot has planned. It routes one wire at a time, by trial and error: routes may clash at first, and
 * it learns to avoid the cells where they did.
 */
final class WirePlan {
    private static final double CLASH_COST = 3;
    private static final double GRUDGE_COST = 2;
    /** The largest random cost added to a cell. It breaks ties, so that a second attempt can differ from the first. */
    private static final double WHIM = 0.2;

    private record Ends(Cell from, Cell to) {}

    private record Reached(Cell cell, double cost, List<Cell> route) {}

    private final int side;
    private final Rng rng;
    private final List<Cell> fixtures;
    private final List<Ends> ends = new ArrayList<>();
    private final List<List<Cell>> routes = new ArrayList<>();
    private final int[][] grudges;
    /** The colours, starting with the one that has waited longest to be routed. */
    private final List<Integer> queue = new ArrayList<>();

    /** Creates an empty plan from a view, whose symbols must not be scrambled. */
    WirePlan(WireView view, Rng rng) {
        this.side = view.side();
        this.rng = rng;
        this.grudges = new int[side][side];
        this.fixtures = new ArrayList<>(view.burnt());
        view.terminals().forEach(terminal -> fixtures.add(terminal.cell()));
        for (WireView.Wire wire : view.wires()) {
            List<Cell> twins = view.terminals().stream()
                    .filter(terminal -> terminal.symbol() == wire.colour())
                    .map(WireView.Terminal::cell)
                    .toList();
            ends.add(new Ends(twins.get(0), twins.get(1)));
            routes.add(List.of());
            queue.add(wire.colour());
        }
        queue.sort(Comparator.comparingInt(
                colour -> ends.get(colour).from().stepsTo(ends.get(colour).to())));
    }

    List<Cell> route(int colour) {
        return routes.get(colour);
    }

    /** Replaces a planned route with the cells where the wire really lies. */
    void adopt(int colour, List<Cell> cells) {
        routes.set(colour, cells);
    }

    /** Returns whether the colour has a route that crosses no other. */
    boolean settled(int colour) {
        return !route(colour).isEmpty() && route(colour).stream().allMatch(cell -> others(colour, cell) == 0);
    }

    /** Routes the next wire that needs it and returns its route, or an empty list when all are settled. */
    List<Cell> think() {
        for (Integer colour : queue) {
            if (!settled(colour)) {
                for (Cell cell : route(colour)) {
                    grudges[cell.row()][cell.column()] += others(colour, cell);
                }
                routes.set(
                        colour,
                        cheapest(
                                colour,
                                ends.get(colour).from(),
                                ends.get(colour).to()));
                queue.remove(colour);
                queue.add(colour);
                return route(colour);
            }
        }
        return List.of();
    }

    /** Returns the cheapest route between two terminals, or an empty list if fixed parts wall one in. */
    List<Cell> cheapest(int colour, Cell from, Cell to) {
        boolean[][] done = new boolean[side][side];
        Queue<Reached> frontier = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
        frontier.add(new Reached(from, 0, List.of(from)));
        while (!frontier.isEmpty()) {
            Reached reached = frontier.remove();
            if (reached.cell().equals(to)) {
                return reached.route();
            }
            for (Direction direction : Direction.values()) {
                Cell next = reached.cell().step(direction);
                if (next.within(side, side)
                        && !done[next.row()][next.column()]
                        && (next.equals(to) || !fixtures.contains(next))) {
                    done[next.row()][next.column()] = true;
                    List<Cell> route = new ArrayList<>(reached.route());
                    route.add(next);
                    frontier.add(new Reached(next, reached.cost() + cost(colour, next), route));
                }
            }
        }
        return List.of();
    }

    private double cost(int colour, Cell cell) {
        double wariness = 1 + GRUDGE_COST * grudges[cell.row()][cell.column()];
        return wariness * (1 + CLASH_COST * others(colour, cell)) + rng.between(0, WHIM);
    }

    private int others(int colour, Cell cell) {
        int count = 0;
        for (int other = 0; other < routes.size(); other++) {
            count += other != colour && route(other).contains(cell) ? 1 : 0;
        }
        return count;
    }
}
