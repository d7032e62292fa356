package dogwatch.fx.instruments;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.deck.cup.Club;
import dogwatch.sim.engine.TwoASide;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import java.util.Optional;

/** The faces and names of those who play in the gym. */
public final class Athletes {
    /** Each club has a face for each skater, and then one for its goalie. */
    private static final int FACES_A_CLUB = Club.SKATERS + 1;

    private Athletes() {}

    /** The number is a place in the club's roster; the one after the last is the goalie's. */
    public static Art face(Club club, int number) {
        return Art.of(Athletes.class, "face-" + (Keys.position(club) * FACES_A_CLUB + number));
    }

    /** As the game's bundle spells it, if it is there. */
    public static String name(Look look, String name) {
        return look.texts().find("name." + Keys.normalise(name)).orElse(name);
    }

    /** The person who plays a place, if any does. */
    public static Optional<LocalPlayer> playerIn(BoardContext<?> context, TwoASide seating, int place) {
        return seating.seated(place) ? context.seating().playerIn(seating.inChargeOf(place)) : Optional.empty();
    }

    public static Tone toneOf(Club club) {
        return switch (club) {
            case WATCHDOGS -> Tone.INFO;
            case KESTRELS -> Tone.DANGER;
            case IRONSIDES -> Tone.EMBER;
            case COMETS -> Tone.VIOLET;
        };
    }
}
