package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Control.Grid.Edge;
import dogwatch.sim.controls.Control.Grid.Floor;
import dogwatch.sim.controls.Control.Grid.Square;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Lengths of pipe to be turned until they join an inlet to an outlet. The values are each square's quarter turns. */
final class PipesChore implements Chore {
    private static final int ROWS = 3;
    private static final int FEWEST_COLUMNS = 5;
    private static final int FEWEST_TURNED = 3;
    private static final List<Edge> CLOCKWISE = List.of(Edge.TOP, Edge.RIGHT, Edge.BOTTOM, Edge.LEFT);

    private final int columns;
    private final List<List<Edge>> pieces;
    private final int inlet;
    private final int outlet;
    private final List<Integer> start;

    PipesChore(Rng rng, int difficulty) {
        columns = FEWEST_COLUMNS + difficulty / 2;
        pieces = new ArrayList<>(Collections.nCopies(ROWS * columns, List.of()));
        int row = rng.nextInt(ROWS);
        inlet = row * columns;
        pieces.set(inlet, List.of(Edge.RIGHT));
        List<Integer> laid = new ArrayList<>();
        for (int column = 1; column < columns - 1; column++) {
            int next = row + rng.nextInt(ROWS) - 1;
            laid.add(row * columns + column);
            if (next == row || next < 0 || next >= ROWS) {
                pieces.set(row * columns + column, List.of(Edge.LEFT, Edge.RIGHT));
            } else {
                Edge way = next > row ? Edge.BOTTOM : Edge.TOP;
                pieces.set(row * columns + column, List.of(Edge.LEFT, way));
                row = next;
                pieces.set(row * columns + column, List.of(turned(way, 2), Edge.RIGHT));
                laid.add(row * columns + column);
            }
        }
        outlet = row * columns + columns - 1;
        pieces.set(outlet, List.of(Edge.LEFT));
        List<Integer> turns = new ArrayList<>(Collections.nCopies(pieces.size(), 0));
        for (int square : rng.shuffled(laid).subList(0, FEWEST_TURNED + difficulty / 2)) {
            // A straight length is the same after a half turn.
            boolean straight = pieces.get(square).equals(List.of(Edge.LEFT, Edge.RIGHT));
            turns.set(square, straight ? 1 : 2 + rng.nextInt(2));
        }
        while (filled(turns).contains(outlet)) {
            turns.set(inlet + 1, (turns.get(inlet + 1) + 1) % CLOCKWISE.size());
        }
        start = List.copyOf(turns);
    }

    private static Edge turned(Edge edge, int quarters) {
        return CLOCKWISE.get((CLOCKWISE.indexOf(edge) + quarters) % CLOCKWISE.size());
    }

    private List<Edge> links(int square, List<Integer> turns) {
        return pieces.get(square).stream()
                .map(edge -> turned(edge, turns.get(square)))
                .toList();
    }

    /** Returns the squares that the water reaches. */
    private List<Integer> filled(List<Integer> turns) {
        List<Integer> reached = new ArrayList<>(List.of(inlet));
        int at = inlet;
        Edge leaving = Edge.RIGHT;
        while (at != outlet) {
            at += switch (leaving) {
                case TOP -> -columns;
                case RIGHT -> 1;
                case BOTTOM -> columns;
                case LEFT -> -1;
            };
            Edge entry = turned(leaving, 2);
            if (at < 0 || at >= pieces.size() || !links(at, turns).contains(entry)) {
                break;
            }
            reached.add(at);
            leaving = links(at, turns).stream()
                    .filter(edge -> edge != entry)
                    .findFirst()
                    .orElse(entry);
        }
        return reached;
    }

    @Override
    public List<Integer> start() {
        return start;
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<Integer> wet = filled(values);
        List<Square> squares = IntStream.range(0, pieces.size())
                .mapToObj(index -> new Square(
                        pieces.get(index).isEmpty() ? Floor.DARK : wet.contains(index) ? Floor.LIT : Floor.OPEN,
                        markingOf(index),
                        links(index, values),
                        pieces.get(index).size() == 2))
                .toList();
        return ControlPanel.of(
                ChoreParts.section("pipes.run", new Control.Grid(ChoreParts.WORK, columns, squares, null, false)));
    }

    private Marking markingOf(int square) {
        if (square == inlet) {
            return Marking.of(Symbol.DROP, Ink.PLAIN);
        }
        return square == outlet ? Marking.of(Symbol.FAN, Ink.GOOD) : Marking.BLANK;
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        Step turn = Step.moved(values, input.value(), (values.get(input.value()) + 1) % CLOCKWISE.size());
        return filled(turn.values()).contains(outlet) ? new Step(turn.values(), Verdict.DONE) : turn;
    }
}
