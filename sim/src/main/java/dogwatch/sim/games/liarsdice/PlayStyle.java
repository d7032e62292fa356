package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Numbers;

/**
 * A way of playing. Each figure is from 0 to 1.
 *
 * @param trust how far a bid is taken to show what the bidder holds
 * @param bluffing how often a raise names a face that the hand is short of
 * @param suspicion how much safer a challenge seems than it is
 * @param daring how high the bids and the bets go
 * @param caution how readily a poor spot is given up
 */
public record PlayStyle(double trust, double bluffing, double suspicion, double daring, double caution) {
    /** The style of a bot in a person's seat. */
    static final PlayStyle PLAIN = new PlayStyle(0.7, 0.1, 0, 0.3, 0.3);

    /** The style that the crew move towards at the higher difficulties. */
    private static final PlayStyle HARD = new PlayStyle(0.8, 0.25, 0, 0.9, 0);

    public PlayStyle {
        Numbers.require("trust", trust, 0, 1);
        Numbers.require("bluffing", bluffing, 0, 1);
        Numbers.require("suspicion", suspicion, 0, 1);
        Numbers.require("daring", daring, 0, 1);
        Numbers.require("caution", caution, 0, 1);
    }

    /** Returns this style made harder to fool or to scare, by a share from 0 to 1. */
    PlayStyle hardened(double share) {
        return new PlayStyle(
                Numbers.lerp(trust, HARD.trust, share),
                Numbers.lerp(bluffing, HARD.bluffing, share),
                Numbers.lerp(suspicion, HARD.suspicion, share),
                Numbers.lerp(daring, HARD.daring, share),
                Numbers.lerp(caution, HARD.caution, share));
    }
}
