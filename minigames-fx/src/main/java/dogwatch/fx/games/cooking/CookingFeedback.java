package dogwatch.fx.games.cooking;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.FeedbackCues;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.CookingView.Event;
import dogwatch.sim.games.cooking.CookingView.Stage;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.StoveLayout;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import javafx.scene.image.ImageView;

/** Plays sounds and shows sparks and floating text for the events in the galley. */
final class CookingFeedback {
    private static final Sound WHOOSH =
            Sound.of(Note.of(Wave.SINE, 90, 0.6).slidingTo(260).withNoise(0.8).withGain(0.35));
    private static final Sound POP = Sound.of(Note.of(Wave.SINE, 260, 0.1).slidingTo(620));
    private static final Sound CLANG = Sound.of(
            Note.of(Wave.TRIANGLE, 523, 0.16).slidingTo(500),
            Note.of(Wave.SINE, 1800, 0.25).withNoise(0.9).withGain(0.1));
    private static final Sound THUD = Sound.of(Note.of(Wave.SINE, 170, 0.09).slidingTo(110));
    private static final Sound DING = Sound.of(Note.of(Wave.SINE, 1568, 0.4).withGain(0.16));
    private static final Sound CRACKLE =
            Sound.of(Note.of(Wave.SQUARE, 140, 0.3).withNoise(0.8).withGain(0.2));
    private static final Sound SPLAT =
            Sound.of(Note.of(Wave.TRIANGLE, 240, 0.2).slidingTo(130).withNoise(0.4));
    private static final Sound DULL = Sound.of(Note.of(Wave.SQUARE, 200, 0.05).withGain(0.14));

    /** The fire's low roar. Its hiss grows with each piece of food in the air. */
    private static final Drone FIRE = new Drone(62, 65, 0.025, 0.012);

    private static final double RIPPLE_RADIUS = 56;
    private static final Vec OVERHEAD = new Vec(0, -64);
    private static final double FLARE_BASE = 628;
    private static final double FLARE_SECONDS = 0.7;

    /** The margin that floating text keeps from the board's sides. */
    private static final double WORD_MARGIN = 170;

    private static final double HIGHEST_WORDS = 90;

    private final BoardContext<CookingAction> context;
    private final Look look;
    private final Effects effects;
    private final FeedbackCues cues;
    private final PanPiece pan;
    private final ServingHatch hatch;
    private CookingView last;

    CookingFeedback(BoardContext<CookingAction> context, CookingView first, PanPiece pan, ServingHatch hatch) {
        this.context = context;
        this.pan = pan;
        this.hatch = hatch;
        look = context.look();
        effects = context.effects();
        cues = new FeedbackCues(effects, RIPPLE_RADIUS, WORD_MARGIN);
        last = first;
    }

    void show(CookingView view) {
        if (!view.chosen().equals(last.chosen())) {
            int count = view.chosen().size();
            boolean fewer = count < last.chosen().size();
            effects.ripple(PickerSpot.onBoard(fewer ? count : count - 1).centre(), RIPPLE_RADIUS, Tone.TEXT);
            look.play(fewer ? Sounds.SNAP : Sounds.progress(count));
        }
        if (last.stage() == Stage.CHOOSING && view.stage() == Stage.FRYING) {
            flare(view.pan() * CookingLayout.UNIT);
            look.play(WHOOSH);
        }
        RecentEvents.between(last.events(), view.events()).forEach(event -> look.play(answer(event, view)));
        last = view;
    }

    /** Shows the event's visual effect, and returns its sound. */
    private Sound answer(Event event, CookingView view) {
        Vec place = event.piece().flight().at();
        Vec at = CookingLayout.toBoard(place);
        return switch (event.what()) {
            case ENTERED -> cues.rippled(at, Tone.EMBER, POP);
            case REBOUNDED -> cues.rippled(at, Tone.STEEL, THUD);
            case READY -> cues.rippled(at, Tone.GOOD, DING);
            case TOSSED -> {
                pan.struck(place.x() - view.pan());
                effects.sparks(CookingLayout.toBoard(new Vec(place.x(), StoveLayout.PAN)), Tone.YELLOW);
                yield CLANG;
            }
            case CHARRED -> {
                say(at, look.texts().name("doneness", Doneness.BURNT), Tone.DANGER);
                yield CRACKLE;
            }
            case SERVED -> served(event.piece(), at, view);
            case LOST -> {
                flare(at.x());
                effects.shake();
                hatch.feel(ServingHatch.Mood.AGHAST);
                say(at, look.text("say.lost"), Tone.DANGER);
                yield Sounds.ERROR;
            }
        };
    }

    private Sound served(CookingView.Piece piece, Vec at, CookingView view) {
        Doneness doneness = piece.doneness(view.options().timing());
        boolean foul = doneness == Doneness.RAW
                || doneness == Doneness.BURNT
                || piece.portion().rotten();
        hatch.feel(
                foul
                        ? ServingHatch.Mood.AGHAST
                        : doneness == Doneness.PERFECT ? ServingHatch.Mood.PLEASED : ServingHatch.Mood.WAITING);
        effects.sparks(at, CookingLayout.toneOf(doneness));
        say(at.plus(OVERHEAD).plus(OVERHEAD), look.texts().name("doneness", doneness), CookingLayout.toneOf(doneness));
        return foul ? SPLAT : Sounds.progress(2 * view.finished().size());
    }

    private void flare(double x) {
        ImageView flame = look.sprites().centred(CookingLayout.art("flare"));
        FrameSprite.placed(flame, new Vec(x, FLARE_BASE - flame.getFitHeight() / 2));
        Entity piece = CookingLayout.Layer.FIRE.add(context, flame);
        effects.tween(FLARE_SECONDS, done -> flame.setOpacity(1 - done * done), piece::removeFromWorld);
    }

    private void say(Vec at, String words, Tone tone) {
        cues.say(new Vec(at.x(), Math.max(HIGHEST_WORDS, at.y() + OVERHEAD.y())), words, tone);
    }

    void moved() {
        look.play(Sounds.PRESS);
    }

    void refused(Message reason, Vec at) {
        say(at.minus(OVERHEAD), look.texts().get(reason), Tone.CAUTION);
        look.play(DULL);
    }

    void sizzle(CookingView view) {
        double hiss = FIRE.hissGain() * Math.sqrt(1.0 + view.flying().size());
        look.mixer()
                .setDrone(
                        view.stage() == Stage.FRYING
                                ? new Drone(FIRE.firstHertz(), FIRE.secondHertz(), FIRE.toneGain(), hiss)
                                : Drone.SILENT);
    }
}
