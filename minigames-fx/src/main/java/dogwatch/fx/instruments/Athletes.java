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

/** The faces, names and manners of those who play hockey and tennis. */
public final class Athletes {
    /** Each club has a face for each skater, and then one for its goalie. */
    private static final int FACES_A_CLUB = Club.SKATERS + 1;

    private static final Sound DULL =
            Sound.of(Note.of(Note.Wave.SQUARE, 200, 0.05).withGain(0.12));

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

    /** The name, with P1 or P2 before it where a person plays. */
    public static String tagOf(BoardContext<?> context, TwoASide seating, int place, String name) {
        Look look = context.look();
        return playerIn(context, seating, place)
                .map(player -> look.text("tag.player", look.texts().name("player", player), name))
                .orElse(name);
    }

    /** Answers a move that the athlete who stands there cannot make just now. */
    public static void balk(BoardContext<?> context, Vec at) {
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
