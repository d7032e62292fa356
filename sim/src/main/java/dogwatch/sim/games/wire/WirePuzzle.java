package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import java.util.List;
import java.util.OptionalInt;

/**
 * One dealt board.
 *
 * @param solution for each colour, a route from its left terminal to its right one; no two share a cell
 * @param decoys terminals with no twin
 */
record WirePuzzle(int side, List<List<Cell>> solution, List<Decoy> decoys, List<Cell> burnt) {
    /** A false terminal in a pair's colour, which connects to nothing. */
    record Decoy(Cell cell, int colour) {}

    int pairs() {
        return solution.size();
    }

    Cell left(int colour) {
        return solution.get(colour).get(0);
    }

    Cell right(int colour) {
        List<Cell> route = solution.get(colour);
        return route.get(route.size() - 1);
    }

    /** Returns the colour of the pair that has a terminal on the cell, if any does. */
    OptionalInt pairAt(Cell cell) {
        for (int colour = 0; colour < pairs(); colour++) {
            if (left(colour).equals(cell) || right(colour).equals(cell)) {
                return OptionalInt.of(colour);
            }
        }
        return OptionalInt.empty();
    }

    boolean hasTerminal(Cell cell) {
        return pairAt(cell).isPresent()
                || decoys.stream().anyMatch(decoy -> decoy.cell().equals(cell));
    }

    boolean contains(Cell cell) {
        return cell.within(side, side);
    }

    /** Returns the total length of wire in the generated solution, in steps. */
    int par() {
        return solution.stream().mapToInt(route -> route.size() - 1).sum();
    }

    void digest(Digest out) {
        for (List<Cell> route : solution) {
            out.add(route.size());
            route.forEach(cell -> cell.digest(out));
        }
        decoys.forEach(decoy -> decoy.cell().digest(out.add(decoy.colour())));
        burnt.forEach(cell -> cell.digest(out));
    }
}
