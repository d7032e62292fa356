package dogwatch.fx.games.shove;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.PossibleMoves;
import dogwatch.sim.games.shove.ShoveView;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The wager or path that a person is composing. It reaches the rules only when it is confirmed. */
final class PendingMove {
    private static final int USUAL_WAGER = 10;

    private ShoveView view;
    private Move path;
    private @Nullable Move pointed;
    private int credits;
    private boolean staying;

    PendingMove(ShoveView first) {
        view = first;
        path = Move.none(first.position());
        credits = first.stakes()
                .offer()
                .orElse(Math.min(USUAL_WAGER, first.stakes().limit()));
    }

    void follow(ShoveView next) {
        if (next.stage() != view.stage() || !next.turn().equals(view.turn())) {
            lay(Move.none(next.position()));
            credits = next.stakes().offer().orElse(credits);
        }
        view = next;
    }

    ShoveView view() {
        return view;
    }

    Move path() {
        return path;
    }

    /** Returns the path that a click would set, or else the path already set. */
    Move shown() {
        return pointed == null ? path : pointed;
    }

    int credits() {
        return credits;
    }

    /** Returns whether one more press would give up the move. */
    boolean staying() {
        return staying;
    }

    void name(int wager) {
        credits = wager;
    }

    void offerToStay() {
        staying = true;
        pointed = null;
    }

    void lay(Move next) {
        path = next;
        pointed = null;
        staying = false;
    }

    void pointAt(Optional<Cell> square) {
        pointed = square.flatMap(this::routeTo).orElse(null);
    }

    /** Finds a path to the square, continuing the current one if the roll allows and otherwise starting afresh. */
    Optional<Move> routeTo(Cell square) {
        if (square.equals(path.end())) {
            return Optional.of(path);
        }
        Optional<Move> onward = path.shoves() ? Optional.empty() : extend(path, square);
        return onward.or(() -> extend(Move.none(view.position()), square));
    }

    /** Extends a move to the square. Among shoves, it prefers one that wins, and then the longest. */
    private Optional<Move> extend(Move start, Cell square) {
        PossibleMoves possibleMoves =
                new PossibleMoves(start.after(), view.roll() - start.steps().size());
        return possibleMoves.choices().stream()
                .filter(choice -> choice.after().mover().x().equals(square))
                .map(choice -> start.then(possibleMoves.path(choice)))
                .max(Comparator.comparing((Move move) -> move.after().won())
                        .thenComparingInt(Move::slid)
                        .thenComparingInt(move -> -move.steps().size()));
    }
}
