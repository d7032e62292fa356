package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the cheapest ways through the ducts. None of them crosses a cable that is always live. */
final class Routes {
    static final int BARRED = 10_000;

    private record Order(List<Integer> stops, int cost) {}

    private final DuctMap map;
    private final int[] costs;
    private final Map<Integer, int[]> costsTo = new TreeMap<>();

    /** The function gives the cost of crawling through a square, which is at least 1, or {@link #BARRED}. */
    Routes(DuctMap map, IntUnaryOperator cost) {
        this.map = map;
        costs = IntStream.range(0, map.size())
                .map(square -> map.at(square).fitting() == Fitting.CABLE ? BARRED : cost.applyAsInt(square))
                .toArray();
    }

    static Routes shortest(DuctMap map) {
        return new Routes(map, square -> 1);
    }

    int cost(int from, int to) {
        return costsTo.computeIfAbsent(to, this::spreadFrom)[from];
    }

    private int[] spreadFrom(int goal) {
        int[] total = new int[map.size()];
        Arrays.fill(total, BARRED);
        total[goal] = 0;
        Deque<Integer> open = new ArrayDeque<>(List.of(goal));
        while (!open.isEmpty()) {
            int square = open.remove();
            for (Direction way : map.at(square).ways()) {
                int next = map.beside(square, way);
                if (total[square] + costs[square] < total[next]) {
                    total[next] = total[square] + costs[square];
                    open.add(next);
                }
            }
        }
        return total;
    }

    /** Returns the squares of the cheapest way to all of the stops, with the start first. It is empty if one is out of reach. */
    List<Integer> tour(int start, List<Integer> stops) {
        Order order = bestOrder(start, stops);
        if (order.cost() >= BARRED) {
            return List.of();
        }
        List<Integer> squares = new ArrayList<>(List.of(start));
        int square = start;
        int lastStep = 0;
        for (int stop : order.stops()) {
            while (square != stop) {
                int next = nextTowards(square, stop, square + lastStep);
                lastStep = next - square;
                square = next;
                squares.add(square);
            }
        }
        return squares;
    }

    /** Of equal ways it takes the one straight ahead, which is quicker to say. */
    private int nextTowards(int square, int stop, int ahead) {
        List<Integer> best =
                Lists.without(map.neighbours(square), next -> costs[next] + cost(next, stop) != cost(square, stop));
        return best.contains(ahead) ? ahead : best.get(0);
    }

    private Order bestOrder(int from, List<Integer> stops) {
        Order best = new Order(List.of(), stops.isEmpty() ? 0 : BARRED);
        for (int first : stops) {
            Order rest = bestOrder(first, Lists.without(stops, stop -> stop == first));
            int cost = cost(from, first) + rest.cost();
            if (cost < best.cost()) {
                best = new Order(
                        Stream.concat(Stream.of(first), rest.stops().stream()).toList(), cost);
            }
        }
        return best;
    }
}
