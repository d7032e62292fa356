package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Verdict;

/** Which moves the table refuses, and why. */
final class Etiquette {
    private Etiquette() {}

    static Verdict judge(DiceView view, DiceAction action) {
        if (action instanceof DiceAction.Leave) {
            boolean between = view.phase() == DiceView.Phase.ANTE && view.round() > 0;
            return between && view.own().regular() == null ? Verdict.accept() : Verdict.refuse("refused.leave");
        } else if (!view.toMove() || (action instanceof DiceAction.Ante) != (view.phase() == DiceView.Phase.ANTE)) {
            return Verdict.refuse("refused.turn");
        } else if (action instanceof DiceAction.Ante ante) {
            return stake(view, ante.credits(), 0);
        } else if (action instanceof DiceAction.Raise raise) {
            return raise(view, raise);
        }
        return view.standing().isEmpty() ? Verdict.refuse("refused.open") : Verdict.accept();
    }

    private static Verdict raise(DiceView view, DiceAction.Raise raise) {
        Bid bid = raise.bid();
        if (!Numbers.inRange(bid.face(), 1, Bid.FACES) || !Numbers.inRange(bid.quantity(), 1, view.dice())) {
            return Verdict.refuse("refused.dice");
        } else if (view.leastBid().beats(bid)) {
            return Verdict.refuse("refused.low");
        }
        return stake(view, raise.credits(), view.bet() - view.own().paid());
    }

    private static Verdict stake(DiceView view, int credits, int owed) {
        if (credits < view.leastCredits()) {
            return Verdict.refuse("refused.nothing");
        } else if (view.own().regular() == null && credits > view.own().purse() - owed) {
            return Verdict.refuse("refused.purse");
        }
        return credits > view.mostCredits() ? Verdict.refuse("refused.limit") : Verdict.accept();
    }
}
