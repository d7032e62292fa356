package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import java.util.List;

/**
 * One square. It is solid if it has no ways out.
 *
 * @param ways its openings, clockwise from up
 * @param letter the index of a shutter's or a switched cable's letter, and otherwise 0
 */
public record Duct(List<Direction> ways, Fitting fitting, int letter, Symbol stencil) {
    static final List<Symbol> STENCILS =
            List.of(Symbol.TRIANGLE, Symbol.SQUARE, Symbol.STAR, Symbol.MOON, Symbol.DIAMOND);

    /** Stands on the guide's map for a stencil that cannot be read. */
    static final Symbol UNREADABLE = Symbol.QUESTION;

    static final Duct SOLID = new Duct(List.of(), Fitting.NONE, 0, Symbol.NONE);

    public Duct {
        ways = List.copyOf(ways);
    }

    static Direction opposite(Direction way) {
        return switch (way) {
            case UP -> Direction.DOWN;
            case RIGHT -> Direction.LEFT;
            case DOWN -> Direction.UP;
            case LEFT -> Direction.RIGHT;
        };
    }

    boolean straight() {
        return ways.size() == 2 && ways.get(1) == opposite(ways.get(0));
    }

    boolean empty() {
        return !ways.isEmpty() && fitting == Fitting.NONE;
    }

    Duct opened(Direction way) {
        return new Duct(Lists.plus(ways, way).stream().distinct().sorted().toList(), fitting, letter, stencil);
    }

    Duct holding(Fitting next, int nextLetter) {
        return new Duct(ways, next, nextLetter, stencil);
    }

    Duct stencilled(Symbol next) {
        return new Duct(ways, fitting, letter, next);
    }

    void digest(Digest out) {
        ways.forEach(out::add);
        out.add(fitting).add(letter).add(stencil);
    }
}
