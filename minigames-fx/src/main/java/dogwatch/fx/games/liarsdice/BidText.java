package dogwatch.fx.games.liarsdice;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.sim.games.liarsdice.Opponent;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;

/** Puts the players' names and bids into words. */
record BidText(BoardContext<?> context) {
    String name(LiarsDiceView view, int seat) {
        Opponent opponent = view.players().get(seat).regular();
        if (opponent != null) {
            return context.look().texts().name("crew", opponent);
        }
        if (context.seating().shared()) {
            return context.seating().shortName(new Seat(seat));
        }
        return context.look().text(player(seat) == LocalPlayer.FIRST ? "patron.first" : "patron.second");
    }

    Tone tone(LiarsDiceView view, int seat) {
        return view.players().get(seat).regular() == null ? Tone.of(player(seat)) : Tone.TEXT;
    }

    private LocalPlayer player(int seat) {
        return context.seating()
                .playerIn(new Seat(seat))
                .filter(local -> !context.seating().shared())
                .orElse(seat == 0 ? LocalPlayer.FIRST : LocalPlayer.SECOND);
    }

    String bid(Bid bid) {
        return context.look().text((bid.quantity() == 1 ? "one." : "many.") + bid.face(), bid.quantity());
    }

    /** Returns one line that says what is happening at the table. */
    String headline(LiarsDiceView view) {
        Look look = context.look();
        LiarsDiceView.Showdown showdown = view.showdown();
        String mover = name(view, view.turn());
        if (showdown != null) {
            return look.text(
                    showdown.held() ? "line.held" : "line.lie",
                    bid(showdown.call().bid()),
                    showdown.found(),
                    name(view, showdown.loser()));
        } else if (view.phase() == LiarsDiceView.Phase.PAYOUT) {
            return look.text("line.pot", mover, view.pot());
        } else if (view.phase() == LiarsDiceView.Phase.ANTE) {
            return look.text(
                    view.limit() == 0 ? "line.no_stake" : view.toMove() ? "line.ante" : "line.ante.other",
                    view.round() + 1,
                    view.limit(),
                    mover);
        }
        return view.standing()
                .map(call -> look.text("line.bid", bid(call.bid()), view.dice(), mover))
                .orElseGet(() -> look.text("line.open", view.dice(), mover));
    }
}
