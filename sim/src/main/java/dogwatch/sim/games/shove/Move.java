package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A path of the mover's X, and its result. A step onto the other's O is the shove, and ends the path.
 *
 * @param run the steps in the last straight stretch, including the step onto the O
 */
public record Move(Position before, List<Direction> steps, int run, Position after) {
    public Move {
        steps = List.copyOf(steps);
    }

    public static Move none(Position position) {
        return new Move(position, List.of(), 0, position);
    }

    public Cell end() {
        return after.mover().x();
    }

    /** Returns how many squares the O slides. */
    public int slid() {
        return before.other().o().stepsTo(after.other().o());
    }

    public boolean shoves() {
        return slid() > 0;
    }

    /** Returns the path's squares, from the one that the X leaves to the one where it stops. */
    public List<Cell> squares() {
        List<Cell> squares = new ArrayList<>(List.of(before.mover().x()));
        steps.forEach(step -> squares.add(squares.get(squares.size() - 1).step(step)));
        return squares;
    }

    /** Returns the message key for why the path cannot go on in that direction, or empty if it can. */
    public Optional<String> obstacle(Direction way, int roll) {
        Cell next = end().step(way);
        if (shoves()) {
            return Optional.of("refused.after_shove");
        } else if (steps.size() >= roll) {
            return Optional.of("refused.too_far");
        } else if (!Position.onBoard(next)) {
            return Optional.of("refused.edge");
        } else if (next.equals(before.other().o())) {
            return before.slide(way, 1).equals(next) ? Optional.of("refused.wedged") : Optional.empty();
        } else if (next.equals(before.mover().o())) {
            return Optional.of("refused.own_o");
        }
        return before.free(next) ? Optional.empty() : Optional.of("refused.blocked");
    }

    /** Returns the move with one more step, which must have no obstacle. */
    public Move then(Direction way) {
        boolean straightOn = !steps.isEmpty() && steps.get(steps.size() - 1) == way;
        int longer = straightOn ? run + 1 : 1;
        Cell next = end().step(way);
        Cell target = before.other().o();
        List<Direction> more = new ArrayList<>(steps);
        more.add(way);
        return new Move(
                before, more, longer, before.with(next, next.equals(target) ? before.slide(way, longer) : target));
    }

    public Move then(List<Direction> ways) {
        Move move = this;
        for (Direction way : ways) {
            move = move.then(way);
        }
        return move;
    }

    /** Returns the move without its last step. */
    public Move shortened() {
        return none(before).then(steps.subList(0, Math.max(0, steps.size() - 1)));
    }
}
