package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import java.util.Optional;

/** Works out which action a direction key means. */
public final class DirectionMeaning {
    private DirectionMeaning() {}

    /**
     * Returns an attack if an enemy is in reach that way, else a move. Empty for a wall or pit, and during an offer.
     */
    public static Optional<BargainAction> actionFor(BargainView view, StepDirection way) {
        return prospect(view, way).map(BargainView.Prospect::action);
    }

    /** Returns the action that a direction means, with a forecast of what it would do. */
    public static Optional<BargainView.Prospect> prospect(BargainView view, StepDirection way) {
        return view.prospects().stream()
                .filter(prospect -> prospect.way() == way)
                .findFirst();
    }

    /** Returns the move to a neighbouring cell, or empty if the way is blocked. It never attacks. */
    public static Optional<BargainAction> stepTo(BargainView view, Cell cell) {
        return view.prospects().stream()
                .filter(prospect -> prospect.action() instanceof BargainAction.Move
                        && prospect.endsAt().equals(cell))
                .map(BargainView.Prospect::action)
                .findFirst();
    }
}
