package dogwatch.sim.games.liarsdice;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.List;

/** The liar's dice bot. It pauses over each move, and its errors of judgement scale with its profile's aim error. */
final class LiarsDiceBot implements Bot<LiarsDiceView, LiarsDiceAction> {
    private static final int REACTIONS_PER_THOUGHT = 2;
    private static final int TICKS_TO_SPEAK = Ticks.of(0.7);
    private static final double BLUR_PER_AIM_ERROR = 5;
    private static final int USUAL_ANTE = 5;
    private static final int BLIND_CHOICES = 3;

    private final Skill skill;
    private final Rng rng;
    private int thought;

    LiarsDiceBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<LiarsDiceAction> decide(LiarsDiceView view) {
        if (!view.toMove() || ++thought < ticksToThink(view)) {
            return List.of();
        }
        thought = 0;
        return List.of(choose(view));
    }

    /** Returns how long the bot pauses. The crew hurry once no person is left in the round. */
    private int ticksToThink(LiarsDiceView view) {
        for (PlayerStatus playerStatus : view.players()) {
            if (playerStatus.regular() == null && playerStatus.in()) {
                return TICKS_TO_SPEAK + REACTIONS_PER_THOUGHT * skill.profile().reactionTicks();
            }
        }
        return TICKS_TO_SPEAK;
    }

    LiarsDiceAction choose(LiarsDiceView view) {
        if (view.phase() == LiarsDiceView.Phase.ANTE) {
            return new LiarsDiceAction.Ante(Math.min(USUAL_ANTE, view.mostCredits()));
        } else if (skill == Skill.RANDOM) {
            return blindly(view);
        }
        double blur = view.own().regular() == null
                ? BLUR_PER_AIM_ERROR * skill.profile().aimError()
                : view.options().blur();
        return MovePlanner.move(view, skill, rng, blur);
    }

    private LiarsDiceAction blindly(LiarsDiceView view) {
        Bid bid = new Bid(view.leastBid().quantity() + rng.nextInt(2), 1 + rng.nextInt(Bid.FACES));
        return switch (rng.nextInt(BLIND_CHOICES)) {
            case 0 -> new LiarsDiceAction.Fold();
            case 1 -> new LiarsDiceAction.Challenge();
            default -> new LiarsDiceAction.Raise(bid, view.leastCredits());
        };
    }
}
