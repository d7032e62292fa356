package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Gym;
import dogwatch.sim.offwatch.model.OpenActivity;

/** Keeps the gym's standings and its cup up to date. */
public final class GymRules {
    private GymRules() {}

    /**
     * Records a gym match that was won or lost, and ignores a draw. The outcome is that of whoever opened the activity.
     */
    public static void enter(
            OffWatchTransaction deck,
            OpenActivity openActivity,
            Game<?, ?, ?> game,
            Party party,
            Outcome outcome,
            ActivityYield activityYield) {
        boolean drawn = outcome == Outcome.PARTIAL && game instanceof DeckGame<?, ?, ?> sport && sport.canBeDrawn();
        if (!(openActivity.pursuit() instanceof Activity.Fixture fixture) || outcome == Outcome.ABORT || drawn) {
            return;
        }
        boolean won = outcome == Outcome.SUCCESS;
        Gym gym =
                deck.state().gym().after(openActivity.by(), fixture.game(), won).withCupIfLater(activityYield.cup());
        if (party.twoPeople()) {
            gym = gym.after(openActivity.in(1), fixture.game(), won == (party == Party.PAIR));
        }
        deck.set(deck.state().withGym(gym));
    }
}
