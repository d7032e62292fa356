package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The ducts. A square is known by its index, counting along the rows. */
public record DuctMap(int columns, List<Duct> ducts) {
    public DuctMap {
        ducts = List.copyOf(ducts);
    }

    Duct at(int square) {
        return ducts.get(square);
    }

    int size() {
        return ducts.size();
    }

    int beside(int square, Direction way) {
        return square + way.columns() + way.rows() * columns;
    }

    Cell cellOf(int square) {
        return new Cell(square % columns, square / columns);
    }

    /** Returns the squares to which this one's ways lead. */
    List<Integer> neighbours(int square) {
        return at(square).ways().stream().map(way -> beside(square, way)).toList();
    }

    Direction wayBetween(int square, int neighbour) {
        return Lists.find(at(square).ways(), way -> beside(square, way) == neighbour);
    }

    List<Integer> where(Predicate<Duct> wanted) {
        return IntStream.range(0, size())
                .filter(square -> wanted.test(at(square)))
                .boxed()
                .toList();
    }

    List<Integer> holding(Fitting fitting) {
        return where(duct -> duct.fitting() == fitting);
    }

    DuctMap with(int square, Duct duct) {
        List<Duct> next = new ArrayList<>(ducts);
        next.set(square, duct);
        return new DuctMap(columns, next);
    }

    DuctMap with(int square, Fitting fitting, int letter) {
        return with(square, at(square).holding(fitting, letter));
    }
}
