package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Verdict;

/** Decides which moves are refused, and why. */
final class LegalMoves {
    private LegalMoves() {}

    static Verdict judge(LiarsDiceView view, LiarsDiceAction action) {
        if (action instanceof LiarsDiceAction.Leave) {
            boolean between = view.phase() == LiarsDiceView.Phase.ANTE && view.round() > 0;
            return between && view.own().regular() == null ? Verdict.accept() : Verdict.refuse("refused.leave");
        } else if (!view.toMove()
                || (action instanceof LiarsDiceAction.Ante) != (view.phase() == LiarsDiceView.Phase.ANTE)) {
            return Verdict.refuse("refused.turn");
        } else if (action instanceof LiarsDiceAction.Ante ante) {
            return stake(view, ante.credits(), 0);
        } else if (action instanceof LiarsDiceAction.Raise raise) {
            return raise(view, raise);
        }
        return view.standing().isEmpty() ? Verdict.refuse("refused.open") : Verdict.accept();
    }

    private static Verdict raise(LiarsDiceView view, LiarsDiceAction.Raise raise) {
        Bid bid = raise.bid();
        if (!Numbers.inRange(bid.face(), 1, Bid.FACES) || !Numbers.inRange(bid.quantity(), 1, view.dice())) {
            return Verdict.refuse("refused.dice");
        } else if (view.leastBid().beats(bid)) {
            return Verdict.refuse("refused.low");
        }
        return stake(view, raise.credits(), view.bet() - view.own().paid());
    }

    private static Verdict stake(LiarsDiceView view, int credits, int owed) {
        if (credits < view.leastCredits()) {
            return Verdict.refuse("refused.nothing");
        } else if (view.own().regular() == null && credits > view.own().purse() - owed) {
            return Verdict.refuse("refused.purse");
        }
        return credits > view.mostCredits() ? Verdict.refuse("refused.limit") : Verdict.accept();
    }
}
