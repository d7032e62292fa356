package dogwatch.fx.games.shove;

import dogwatch.fx.board.LocalSeats;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.shove.Opponent;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;

/** The names, colours and pieces that identify each side of the table. */
record PlayerLabels(Look look, boolean rivals, Opponent host, LocalSeats<?> seating) {
    static final List<Seat> SEATS = List.of(Seat.FIRST, ShoveView.SECOND);

    String name(Seat seat) {
        if (seating.shared()) {
            return seating.shortName(seat);
        } else if (rivals) {
            return look.text("player.number", seat.index() + 1);
        }
        return seat.equals(Seat.FIRST) ? look.text("player.you") : look.texts().name("host", host);
    }

    /** Returns the seat that is drawn across the table. */
    Seat opposite() {
        return ShoveView.across(seating.first());
    }

    /** Returns a label that is short enough to fit under a piece. */
    String tag(Seat seat) {
        return rivals && !seating.shared()
                ? name(seat)
                : look.text(seat.equals(seating.first()) ? "tag.yours" : "tag.theirs");
    }

    Tone tone(Seat seat) {
        if (seat.equals(Seat.FIRST)) {
            return Tone.of(LocalPlayer.FIRST);
        }
        return rivals ? Tone.of(LocalPlayer.SECOND) : Tone.INFO;
    }

    /** Returns the art of a seat's "x" or "o" piece. The two sets differ in shape as well as in colour. */
    Art piece(Seat seat, String letter) {
        return ShoveLayout.art(letter + (seat.equals(Seat.FIRST) ? "-round" : "-studded"))
                .tinted(tone(seat));
    }
}
