package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Compass;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import java.util.Optional;

/** What a direction means. */
public final class Steering {
    private Steering() {}

    /** An attack if an enemy is within reach that way, otherwise a move. Empty for a wall or a pit, and during an offer. */
    public static Optional<BargainAction> actionFor(BargainView view, Compass way) {
        return prospect(view, way).map(BargainView.Prospect::action);
    }

    /** The same, with what it would do. */
    public static Optional<BargainView.Prospect> prospect(BargainView view, Compass way) {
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
