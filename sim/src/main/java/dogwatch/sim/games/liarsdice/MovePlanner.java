package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import java.util.Optional;

/** Picks a move by weighing the risk of a challenge against that of the best raise. */
final class MovePlanner {
    /** The risk that is left when a raise goes unchallenged, shared among the others who must speak first. */
    private static final double LATER_RISK = 0.4;
    /** How sure of a bid a timid player wants to be, before going higher than they must. */
    private static final double COMFORT = 0.85;

    private static final double COMFORT_LOST_TO_DARING = 0.2;
    /** The extra risk that a player will run in order to bluff, or to be honest, as they had meant to. */
    private static final double APPEAL_OF_THE_PLAN = 0.25;
    /** That extra risk for a player who looks ahead, and so knows better what it costs. */
    private static final double APPEAL_WITH_FORESIGHT = 0.05;
    /** A very cautious player wants the pot to be worth this many times what it costs to stay. */
    private static final double MOST_MARGIN = 2;

    private static final double LEAST_MARGIN = 0.5;

    private final LiarsDiceView view;
    private final PlayStyle playStyle;
    private final Rng rng;
    private final double blur;
    private final boolean readsTells;
    private final boolean looksAhead;

    private MovePlanner(LiarsDiceView view, Skill skill, Rng rng, double blur) {
        this.view = view;
        this.rng = rng;
        this.blur = blur;
        playStyle = view.own().temper();
        readsTells = skill == Skill.EXPERT && view.own().regular() == null;
        // A crew with no foresight must draw no number here, or a suspended match would resume differently.
        looksAhead = view.foresight() > 0 && rng.chance(view.foresight());
    }

    /** Picks a move. {@code blur} is the spread of the player's errors in judging a chance. */
    static LiarsDiceAction move(LiarsDiceView view, Skill skill, Rng rng, double blur) {
        return new MovePlanner(view, skill, rng, blur).move();
    }

    private LiarsDiceAction move() {
        Optional<Bid> raise = bestRaise();
        double raiseRisk = raise.map(this::risk).orElse(Double.MAX_VALUE);
        if (view.standing().isEmpty()) {
            return raising(raise.orElseThrow());
        }
        double challengeRisk = misjudged(certainty(view.standing().orElseThrow().bid()));
        if (tooDear(Math.min(raiseRisk, challengeRisk))) {
            return new LiarsDiceAction.Fold();
        }
        return challengeRisk < raiseRisk ? new LiarsDiceAction.Challenge() : raising(raise.orElseThrow());
    }

    /** Distorts a chance by error and suspicion, most at even odds and hardly at all near 0 or 1. */
    private double misjudged(double chance) {
        double doubt = 2 * Math.sqrt(Math.max(0, chance * (1 - chance)));
        return chance + doubt * (error() - playStyle.suspicion());
    }

    private boolean tooDear(double risk) {
        int owed = view.bet() - view.own().paid();
        double worth = (1 - Math.min(1, risk)) * (view.pot() + owed) / (view.playersIn() - 1);
        return worth < owed * Numbers.lerp(LEAST_MARGIN, MOST_MARGIN, playStyle.caution());
    }

    private Optional<Bid> bestRaise() {
        boolean bluffing = rng.chance(playStyle.bluffing());
        double appealOfThePlan = looksAhead ? APPEAL_WITH_FORESIGHT : APPEAL_OF_THE_PLAN;
        Bid best = null;
        double bestAppeal = -Double.MAX_VALUE;
        for (int face = 1; face <= Bid.FACES; face++) {
            Bid least = view.standing().isEmpty()
                    ? new Bid(1, face)
                    : view.standing().orElseThrow().bid().raisedTo(face);
            Bid bid = looksAhead ? Foresight.safest(view, least) : least;
            int held = bid.countIn(view.hand());
            double taste = bluffing == (held < LiarsDicePlay.HONEST_DICE) ? appealOfThePlan : 0;
            double appeal = taste - risk(bid) + error();
            if (bid.quantity() <= view.dice() && appeal > bestAppeal) {
                best = bid;
                bestAppeal = appeal;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns the risk of making a bid. The less likely it looks to the others, the sooner they challenge it. */
    private double risk(Bid bid) {
        if (looksAhead) {
            return Foresight.risk(view, bid);
        }
        double challenged = 1 - BidOdds.atLeast(bid.quantity() - 1, view.dice() - 1);
        return challenged * (1 - certainty(bid)) + (1 - challenged) * LATER_RISK / (view.playersIn() - 1);
    }

    private LiarsDiceAction raising(Bid least) {
        double comfort = COMFORT - COMFORT_LOST_TO_DARING * playStyle.daring() + error();
        Bid bid = least;
        while (!looksAhead
                && bid.quantity() < view.dice() / 2
                && certainty(new Bid(bid.quantity() + 1, bid.face())) >= comfort) {
            bid = new Bid(bid.quantity() + 1, bid.face());
        }
        return new LiarsDiceAction.Raise(
                bid, rng.chance(playStyle.daring()) ? view.mostCredits() : view.leastCredits());
    }

    private double certainty(Bid bid) {
        return BidOdds.swayed(view, bid, readsTells);
    }

    private double error() {
        return blur * rng.gaussian();
    }
}
