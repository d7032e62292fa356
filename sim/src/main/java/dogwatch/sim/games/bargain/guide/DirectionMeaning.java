package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Heading;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import java.util.Optional;

/** What a direction means. */
public final class DirectionMeaning {
    private DirectionMeaning() {}

    /** An attack if an enemy is within reach that way, otherwise a move. Empty for a wall or a pit, and during an offer. */
    public static Optional<BargainAction> actionFor(BargainView view, Heading way) {
        return prospect(view, way).map(BargainView.Prospect::action);
    }

    /** The same, with what it would do. */
    public static Optional<BargainView.Prospect> prospect(BargainView view, Heading way) {
        return view.prospects().stream()
                .filter(prospect -> prospect.way() == way)
                .findFirst();
    }

    /** The move to a neighbouring cell, such as the first of a path. It never attacks, and is empty if the way is barred. */
    public static Optional<BargainAction> stepTo(BargainView view, Cell cell) {
        return view.prospects().stream()
                .filter(prospect -> prospect.action() instanceof BargainAction.Move
                        && prospect.endsAt().equals(cell))
                .map(BargainView.Prospect::action)
                .findFirst();
    }
}
