package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.FeedbackCues;
import dogwatch.fx.instruments.SpectatorStand;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.List;

/** Plays sounds and shows dust and floating text for the events on the court. */
final class TennisFeedback {
    private static final Sound SMASH =
            Sound.of(Note.of(Wave.SQUARE, 520, 0.1).slidingTo(220).withNoise(0.5));
    private static final Sound GLASS = Sound.of(Note.of(Wave.SINE, 1760, 0.12).withGain(0.1));
    private static final Sound WHOOSH =
            Sound.of(Note.of(Wave.TRIANGLE, 300, 0.45).slidingTo(1400).withNoise(0.4));
    private static final Sound GROAN =
            Sound.of(Note.of(Wave.TRIANGLE, 260, 0.4).slidingTo(150).withNoise(0.3));

    /** The gain of the constant breeze from the dome's fans. */
    private static final double BREEZE = 0.008;

    private static final double APPLAUSE = 0.06;
    private static final double RIPPLE_RADIUS = 34;
    private static final Vec CALL = new Vec(603, 340);
    private static final Vec OVERHEAD = new Vec(0, -50);

    /** The margin that floating text keeps from the board's sides. */
    private static final double WORD_MARGIN = 170;

    private final Look look;
    private final Effects effects;
    private final FeedbackCues cues;
    private final SpectatorStand stand;
    private final List<PlayerPiece> players;
    private TennisView last;

    TennisFeedback(
            BoardContext<TennisAction> context, TennisView first, SpectatorStand stand, List<PlayerPiece> players) {
        look = context.look();
        effects = context.effects();
        cues = new FeedbackCues(effects, RIPPLE_RADIUS, WORD_MARGIN);
        this.stand = stand;
        this.players = players;
        last = first;
    }

    void show(TennisView view) {
        RecentEvents.between(last.events(), view.events()).forEach(event -> look.play(answer(event, view)));
        last = view;
    }

    /** Shows the event's visual effect, and returns its sound. */
    private Sound answer(TennisView.Event event, TennisView view) {
        Vec at = TennisLayout.toBoard(event.at());
        int side = TwoASide.sideOf(event.place());
        return switch (event.what()) {
            case AIMED -> cues.rippled(at, Tone.TEXT, Sounds.SNAP);
            case WALL -> cues.rippled(at, Tone.INFO, GLASS);
            case SERVE, RETURN -> swung(event, cues.rippled(at, Tone.TEXT, Sounds.progress(view.hits() / 2)));
            case GOOD_SERVE -> swung(event, said(at, look.text("say.good_serve"), Tone.GOOD, SMASH));
            case CURVE, ZIG_ZAG -> swung(event, said(at, look.texts().name("say", event.what()), Tone.YELLOW, WHOOSH));
            case READIED ->
                cues.rippled(TennisLayout.toBoard(view.athleteIn(event.place()).at()), Tone.YELLOW, Sounds.ALERT);
            case POINT, ACE, FAULT -> {
                stand.cheer(side);
                effects.sparks(at, TennisLayout.toneOf(side));
                effects.floating(
                        CALL,
                        look.text("say." + Keys.of(event.what()), TennisLayout.nameOf(look, view, side)),
                        TennisLayout.toneOf(side));
                yield side == TwoASide.HOME ? Sounds.GO : GROAN;
            }
        };
    }

    private Sound swung(TennisView.Event event, Sound sound) {
        players.get(event.place()).swing();
        return sound;
    }

    private Sound said(Vec at, String words, Tone tone, Sound sound) {
        effects.sparks(at, tone);
        return cues.said(at.plus(OVERHEAD), words, tone, sound);
    }

    void murmur() {
        look.mixer().setDrone(new Drone(0, 0, 0, BREEZE + APPLAUSE * stand.noise()));
    }
}
