package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.model.Event;
import dogwatch.sim.games.bargain.model.Kind;
import dogwatch.sim.games.bargain.model.RunState;

/** When walking by itself must stop. */
public final class Danger {
    private Danger() {}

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
                        .anyMatch(event -> event instanceof Event.Spotted
                                || event instanceof Event.CandleWaned
                                || (event instanceof Event.Hurt hurt
                                        && hurt.kind() == Kind.PLAYER
                                        && hurt.cause() != Cause.DEAL));
    }
}
