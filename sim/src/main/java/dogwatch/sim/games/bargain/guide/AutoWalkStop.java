package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;

/** Decides when automatic walking must stop. */
public final class AutoWalkStop {
    private AutoWalkStop() {}

    /**
     * Returns whether a walk should not begin: an enemy is hunting in sight or taking aim, the player's cell is
     * threatened, or it is not their turn.
     */
    public static boolean present(BargainView view) {
        return view.state() != RunState.PLAYING
                || view.offer() != null
                || view.threatAt(view.hero().at()) > 0
                || view.enemies().stream()
                        .anyMatch(enemy -> (enemy.inSight() && enemy.awake())
                                || !enemy.intent().cells().isEmpty());
    }

    /**
     * Returns whether a walk should stop for danger, or for something new in the last step. Damage from a deal does not
     * count.
     */
    public static boolean interrupts(BargainView view) {
        return present(view)
                || view.events().stream()
                        .anyMatch(event -> event instanceof RunEvent.Spotted
                                || event instanceof RunEvent.CandleWaned
                                || (event instanceof RunEvent.Hurt hurt
                                        && hurt.kind() == CreatureKind.PLAYER
                                        && hurt.cause() != HarmSource.DEAL));
    }
}
