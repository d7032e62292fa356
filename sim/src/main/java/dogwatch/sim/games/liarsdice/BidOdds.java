package dogwatch.sim.games.liarsdice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How likely a bid is to hold, as judged from one seat's view. */
public final class BidOdds {
    private static final double FAIR = 1.0 / Bid.FACES;
    /** With full trust, what naming a face adds to the chance that each of the bidder's dice shows it. */
    private static final double SWAY_OF_A_BID = 0.25;

    private static final double SWAY_OF_A_REPEAT = 0.08;
    private static final double SWAY_OF_A_CREDIT = 0.015;
    private static final double MOST_SWAY = 0.5;
    private static final double SWAY_OF_A_TELL = -0.05;
    private static final double TRUST_PER_CHARISMA = 0.04;
    private static final double TRUST_KEPT_WHEN_CAUGHT = 0.7;

    private BidOdds() {}

    /** Returns the chance that at least {@code wanted} of some fair dice show a given face. */
    public static double atLeast(int wanted, int dice) {
        return tail(wanted, Collections.nCopies(dice, FAIR));
    }

    /** Returns the chance that a bid holds, judged from the seat's own dice alone. */
    public static double plain(LiarsDiceView view, Bid bid) {
        return atLeast(
                bid.quantity() - bid.countIn(view.hand()),
                view.dice() - view.hand().size());
    }

    /** Returns how far one player believes another. Charisma raises it, and each exposed bluff lowers it. */
    public static double trust(PlayerStatus listener, PlayerStatus speaker) {
        double trust = listener.temper().trust()
                + TRUST_PER_CHARISMA * speaker.patron().charisma();
        return trust * StrictMath.pow(TRUST_KEPT_WHEN_CAUGHT, speaker.caught());
    }

    /** Returns the chance that a bid holds, taking the others' bids as evidence. This is what a bluff works on. */
    static double swayed(LiarsDiceView view, Bid bid, boolean readsTells) {
        List<Double> unseen = new ArrayList<>();
        for (int seat = 0; seat < view.players().size(); seat++) {
            if (seat != view.seat() && view.players().get(seat).hasDice()) {
                unseen.addAll(Collections.nCopies(Bid.HAND, FAIR + sway(view, seat, bid.face(), readsTells)));
            }
        }
        return tail(bid.quantity() - bid.countIn(view.hand()), unseen);
    }

    private static double sway(LiarsDiceView view, int speaker, int face, boolean readsTells) {
        double sway = 0;
        for (LiarsDiceView.Call call : view.calls()) {
            if (call.seat() == speaker && call.bid().face() == face) {
                if (readsTells && call.tell()) {
                    return SWAY_OF_A_TELL;
                }
                sway += (sway == 0 ? SWAY_OF_A_BID : SWAY_OF_A_REPEAT) + SWAY_OF_A_CREDIT * call.credits();
            }
        }
        return Math.min(MOST_SWAY, sway * trust(view.own(), view.players().get(speaker)));
    }

    private static double tail(int wanted, List<Double> chances) {
        if (wanted <= 0) {
            return 1;
        }
        double[] reached = new double[wanted + 1];
        reached[0] = 1;
        for (double chance : chances) {
            for (int count = wanted; count > 0; count--) {
                reached[count] += (reached[count - 1] - reached[count]) * chance;
            }
        }
        return reached[wanted];
    }
}
