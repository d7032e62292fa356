package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges a bid by how the next player is likely to answer it. It goes through what they might hold, because they will
 * challenge most when they hold little of the face, which is just when the bid is weakest. It sees no hidden dice.
 */
final class Foresight {
    /** The chance that a listener gives each of the bidder's dice of showing the face that was named. */
    private static final double BELIEVED = 0.3;
    /** A listener is expected to challenge half of the bids that they give this chance of holding. */
    private static final double DOUBTED_AT = 0.55;

    private static final double SPREAD_OF_DOUBT = 0.15;
    /** The risk that is left when the only other player raises, which gives the bidder the next challenge. */
    private static final double LATER_RISK_IN_A_DUEL = 0.2;
    /** The risk that is left at a fuller table. It is greatest after a low bid, as the turn may then come round. */
    private static final double LATER_RISK = 0.6;
    /** How many dice above the least bid are worth considering. */
    private static final int LONGEST_JUMP = 4;

    private Foresight() {}

    /** Returns the least risky bid on the same face, from the given one upwards. */
    static Bid safest(LiarsDiceView view, Bid least) {
        return IntStream.rangeClosed(least.quantity(), Math.min(view.dice(), least.quantity() + LONGEST_JUMP))
                .mapToObj(quantity -> new Bid(quantity, least.face()))
                .min(Comparator.comparingDouble(bid -> risk(view, bid)))
                .orElse(least);
    }

    /** Returns the chance that making a bid puts the bidder out. */
    static double risk(LiarsDiceView view, Bid bid) {
        int next = nextIn(view);
        List<Double> theirs = BidOdds.unseen(view, bid.face(), false, seat -> seat == next);
        List<Double> others = BidOdds.unseen(view, bid.face(), false, seat -> seat != next);
        List<Double> hiddenFromThem = new ArrayList<>(others);
        hiddenFromThem.addAll(Collections.nCopies(Bid.HAND, BELIEVED));
        double risk = 0;
        for (int held = 0; held <= Bid.HAND; held++) {
            double likelihood = BidOdds.tail(held, theirs) - BidOdds.tail(held + 1, theirs);
            double seems = BidOdds.tail(bid.quantity() - held, hiddenFromThem);
            double challenged = 1 / (1 + StrictMath.exp((seems - DOUBTED_AT) / SPREAD_OF_DOUBT));
            double holds = BidOdds.tail(bid.quantity() - held - bid.countIn(view.hand()), others);
            risk += likelihood * Numbers.lerp(laterRisk(view, seems), 1 - holds, challenged);
        }
        return risk;
    }

    private static double laterRisk(LiarsDiceView view, double seems) {
        int rivals = view.playersIn() - 1;
        return rivals == 1 ? LATER_RISK_IN_A_DUEL : LATER_RISK * seems * seems / rivals;
    }

    private static int nextIn(LiarsDiceView view) {
        int seat = view.seat();
        do {
            seat = (seat + 1) % view.players().size();
        } while (!view.players().get(seat).in());
        return seat;
    }
}
