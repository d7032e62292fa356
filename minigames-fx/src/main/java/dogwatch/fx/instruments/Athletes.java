package dogwatch.fx.instruments;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.widgets.Boxes;
import java.util.Optional;

/** The faces, names and colours of the hockey and tennis players, and their feedback for a refused move. */
public final class Athletes {
    /** Each club has a face for each skater, and then one for its goalie. */
    private static final int FACES_A_CLUB = Club.SKATERS + 1;

    private static final Sound DULL =
            Sound.of(Note.of(Note.Wave.SQUARE, 200, 0.05).withGain(0.12));

    private Athletes() {}

    /** Returns the face at an index in the club's roster. The index after the last skater is the goalie's. */
    public static Art face(Club club, int number) {
        return Art.of(Athletes.class, "face-" + (Keys.position(club) * FACES_A_CLUB + number));
    }

    /** Returns the name as the game's bundle translates it, or unchanged if the bundle lacks it. */
    public static String name(Look look, String name) {
        return look.texts().find("name." + Keys.normalise(name)).orElse(name);
    }

    /** Returns the person who controls a place, if any does. */
    public static Optional<LocalPlayer> playerIn(BoardContext<?> context, TwoASide seating, int place) {
        return seating.seated(place) ? context.seating().playerIn(seating.inChargeOf(place)) : Optional.empty();
    }

    /** Returns the name, prefixed with P1 or P2 if a person controls the place. */
    public static String tagOf(BoardContext<?> context, TwoASide seating, int place, String name) {
        Look look = context.look();
        return playerIn(context, seating, place)
                .map(player -> look.text("tag.player", look.texts().name("player", player), name))
                .orElse(name);
    }

    /** Shows a ripple and plays a dull sound for a move that the athlete cannot make at the moment. */
    public static void showRefusal(BoardContext<?> context, Vec at) {
        context.effects().ripple(at, Boxes.MARGIN, Tone.MUTED);
        context.look().play(DULL);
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
