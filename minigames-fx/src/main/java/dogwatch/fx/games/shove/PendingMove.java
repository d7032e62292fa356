package dogwatch.fx.games.shove;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.PossibleMoves;
import dogwatch.sim.games.shove.ShoveView;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The wager or the path that a person is making up. It is the board's own, and reaches the rules only when it is confirmed. */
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

    /** The path that a click would lay, or else the one that is laid. */
    Move shown() {
        return pointed == null ? path : pointed;
    }

    int credits() {
        return credits;
    }

    /** Whether one more press gives up the move. */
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

    /** Goes on from the end of the path if the roll allows that, and otherwise starts again. */
    Optional<Move> routeTo(Cell square) {
        if (square.equals(path.end())) {
            return Optional.of(path);
        }
        Optional<Move> onward = path.shoves() ? Optional.empty() : extend(path, square);
        return onward.or(() -> extend(Move.none(view.position()), square));
    }

    /** Of the ways onto their O, it takes one that wins, or else the longest shove. */
    private Optional<Move> extend(Move start, Cell square) {
        PossibleMoves reach =
                new PossibleMoves(start.after(), view.roll() - start.steps().size());
        return reach.choices().stream()
                .filter(choice -> choice.after().mover().x().equals(square))
                .map(choice -> start.then(reach.path(choice)))
                .max(Comparator.comparing((Move move) -> move.after().won())
                        .thenComparingInt(Move::slid)
                        .thenComparingInt(move -> -move.steps().size()));
    }
}
