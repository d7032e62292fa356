package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;

/** When walking by itself must stop. */
public final class AutoWalkStop {
    private AutoWalkStop() {}

    /** A walk should not begin: an enemy is hunting in sight or taking aim, the player is on fire, or it is not their turn. */
    public static boolean present(BargainView view) {
        return view.state() != RunState.PLAYING
                || view.offer() != null
                || view.threatAt(view.hero().at()) > 0
                || view.enemies().stream()
                        .anyMatch(enemy -> (enemy.inSight() && enemy.awake())
                                || !enemy.intent().cells().isEmpty());
    }

    /** A walk should not go on: there is danger, or the last step brought news. A deal's steady drain is not news. */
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
