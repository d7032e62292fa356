package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** How likely a bid is to hold, as judged from one seat's view. */
public final class BidOdds {
    private static final double FAIR = 1.0 / Bid.FACES;
    /** With full trust, what naming a face adds to the chance that each of the bidder's dice shows it. */
    private static final double SWAY_OF_A_BID = 0.25;

    private static final double SWAY_OF_A_REPEAT = 0.08;
    private static final double SWAY_OF_A_CREDIT = 0.015;
    private static final double MOST_SWAY = 0.5;
    private static final double SWAY_OF_A_TELL = -0.05;
    private static final double SWAY_WHEN_READ_CLOSELY = 0.3;
    private static final double SWAY_OF_ANOTHER_FACE = -0.05;
    private static final int MOST_OTHER_FACES = 2;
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
        return tail(bid.quantity() - bid.countIn(view.hand()), unseen(view, bid.face(), readsTells, seat -> true));
    }

    /** Returns, for each die under the chosen other players' cups, the chance that it shows a face. */
    static List<Double> unseen(LiarsDiceView view, int face, boolean readsTells, IntPredicate chosen) {
        List<Double> unseen = new ArrayList<>();
        for (int seat = 0; seat < view.players().size(); seat++) {
            if (seat != view.seat() && view.players().get(seat).hasDice() && chosen.test(seat)) {
                unseen.addAll(Collections.nCopies(Bid.HAND, FAIR + sway(view, seat, face, readsTells)));
            }
        }
        return unseen;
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
        double read = view.foresight() > 0 ? Numbers.lerp(sway, closely(view, speaker, face), view.foresight()) : sway;
        return Math.min(MOST_SWAY, read * trust(view.own(), view.players().get(speaker)));
    }

    /** Reads bids as foresight does: a repeat says nothing new, and naming other faces speaks against this one. */
    private static double closely(LiarsDiceView view, int speaker, int face) {
        List<Integer> named = view.calls().stream()
                .filter(call -> call.seat() == speaker)
                .map(call -> call.bid().face())
                .toList();
        int others = named.size() - Collections.frequency(named, face);
        return (named.contains(face) ? SWAY_WHEN_READ_CLOSELY : 0)
                + SWAY_OF_ANOTHER_FACE * Math.min(MOST_OTHER_FACES, others);
    }

    /** Returns the chance that at least {@code wanted} dice show a face, given the chance of each. */
    static double tail(int wanted, List<Double> chances) {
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
