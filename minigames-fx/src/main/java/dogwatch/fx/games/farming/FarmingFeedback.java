package dogwatch.fx.games.farming;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.FeedbackCues;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.FarmingView.Event;
import dogwatch.sim.offwatch.Goods;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import org.jspecify.annotations.Nullable;

/** Plays sounds and shows sparks and floating text for the events in the hydroponics bay. */
final class FarmingFeedback {
    private static final Sound SOW = Sound.of(
            Note.of(Wave.TRIANGLE, 300, 0.08).slidingTo(180).withNoise(0.4),
            Note.of(Wave.SINE, 620, 0.08).after(0.07).withGain(0.12));
    private static final Sound POUR =
            Sound.of(Note.of(Wave.SINE, 900, 0.4).slidingTo(600).withNoise(0.85).withGain(0.16));
    private static final Sound FILL =
            Sound.of(Note.of(Wave.SINE, 220, 0.4).slidingTo(660).withNoise(0.3));
    private static final Sound SWISH =
            Sound.of(Note.of(Wave.SINE, 700, 0.14).slidingTo(250).withNoise(0.9).withGain(0.2));
    private static final Sound CLANG =
            Sound.of(Note.of(Wave.SQUARE, 980, 0.1).slidingTo(760).withNoise(0.25));
    private static final Sound SQUEAL = Sound.of(
            Note.of(Wave.SQUARE, 160, 0.1).withNoise(0.5),
            Note.of(Wave.TRIANGLE, 1400, 0.25).slidingTo(500));
    private static final Sound CHIME = Sound.of(Note.of(Wave.SINE, 1319, 0.25).withGain(0.1));
    private static final Sound WILT =
            Sound.of(Note.of(Wave.TRIANGLE, 420, 0.25).slidingTo(300).withGain(0.12));
    private static final Sound CHITTER = Sound.of(
            Note.of(Wave.SQUARE, 1500, 0.04).withGain(0.12),
            Note.of(Wave.SQUARE, 1750, 0.04).after(0.07).withGain(0.12),
            Note.of(Wave.SQUARE, 1400, 0.05).after(0.14).withGain(0.12));
    private static final Sound DULL = Sound.of(Note.of(Wave.SQUARE, 200, 0.05).withGain(0.14));

    /** The hum of the fans. Each pest that is eating adds a rustle to it. */
    private static final Drone FANS = new Drone(98, 99, 0.02, 0);

    private static final double RUSTLE = 0.012;
    private static final int LAST_SECONDS = 5;
    private static final int LAST_CALL_SECONDS = 20;
    private static final int HIGHEST_STEP = 12;
    private static final double RIPPLE_RADIUS = 52;
    private static final Vec OVERHEAD = new Vec(0, -40);
    private static final Vec SECOND_LINE = new Vec(0, 34);
    private static final Vec MIDFIELD = new Vec(8, 2.5);

    /** The margin that floating text keeps from the board's sides. */
    private static final double WORD_MARGIN = 200;

    private final Look look;
    private final Effects effects;
    private final FeedbackCues cues;
    private FarmingView last;

    FarmingFeedback(BoardContext<FarmingAction> context, FarmingView first) {
        look = context.look();
        effects = context.effects();
        cues = new FeedbackCues(effects, RIPPLE_RADIUS, WORD_MARGIN);
        last = first;
    }

    void show(FarmingView view) {
        RecentEvents.between(last.events(), view.events()).forEach(event -> look.play(answer(event, view)));
        if (view.choosing() && !view.farmers().equals(last.farmers())) {
            look.play(Sounds.PRESS);
        }
        if (view.tally().picked() >= view.tally().target()
                && last.tally().picked() < view.tally().target()) {
            effects.celebrate(FarmingLayout.toBoard(MIDFIELD), Tone.YELLOW);
            say(MIDFIELD, look.text("say.target"), Tone.YELLOW);
            look.play(Sounds.GO);
        }
        int seconds = Scenery.secondsLeft(view);
        if (seconds != Scenery.secondsLeft(last)) {
            count(seconds, view.choosing());
        }
        last = view;
    }

    private void count(int seconds, boolean choosing) {
        if (seconds == LAST_CALL_SECONDS && !choosing) {
            say(MIDFIELD, look.text("say.last_call", seconds), Tone.CAUTION);
            look.play(Sounds.ALERT);
        } else if (seconds > 0 && seconds <= LAST_SECONDS) {
            look.play(Sounds.TICK);
        }
    }

    /** Shows the event's visual effect, and returns its sound. */
    private Sound answer(Event event, FarmingView view) {
        Vec at = FarmingLayout.toBoard(event.at());
        return switch (event.what()) {
            case BEGAN -> said(MIDFIELD, look.text("say.began"), Tone.GOOD, Sounds.GO);
            case SWAPPED -> cues.rippled(at, Tone.TEXT, Sounds.SNAP);
            case RESEEDED -> said(event.at(), goodsOf(event, "goods.count"), Tone.YELLOW, Sounds.SNAP);
            case SOWED -> cues.rippled(at, Tone.GOOD, SOW);
            case WATERED -> cues.rippled(at, Tone.INFO, POUR);
            case FILLED -> said(event.at(), look.text("say.filled"), Tone.INFO, FILL);
            case PICKED -> {
                effects.sparks(at, Tone.YELLOW);
                int step = Math.min(
                        HIGHEST_STEP,
                        HIGHEST_STEP * view.tally().picked() / view.tally().target());
                yield said(event.at(), goodsOf(event, "say.gained"), Tone.YELLOW, Sounds.progress(step));
            }
            case SAVED_SEED -> {
                effects.floating(at.plus(OVERHEAD).plus(SECOND_LINE), look.text("say.seed"), Tone.GOOD);
                yield CHIME;
            }
            case SWUNG -> SWISH;
            case HIT -> cues.sparked(at, Tone.STEEL, CLANG);
            case FELLED -> cues.sparked(at, Tone.VIOLET, SQUEAL);
            case RIPENED -> cues.rippled(at, Tone.YELLOW, CHIME);
            case DRIED -> cues.rippled(at, Tone.EMBER, WILT);
            case PARCHED -> said(event.at(), look.text("say.parched"), Tone.DANGER, Sounds.ERROR);
            case EATEN -> said(event.at(), look.text("say.eaten"), Tone.DANGER, Sounds.ERROR);
            case ARRIVED -> cues.rippled(at, Tone.DANGER, CHITTER);
            case BALKED ->
                said(event.at(), look.text(requireNonNull(event.balk()).key()), Tone.MUTED, DULL);
        };
    }

    private String goodsOf(Event event, String key) {
        Goods goods = requireNonNull(event.goods());
        return look.text(key, goods.count(), look.texts().name("item", goods.item()));
    }

    private Sound said(Vec place, String words, Tone tone, Sound sound) {
        say(place, words, tone);
        return sound;
    }

    private void say(Vec place, String words, Tone tone) {
        cues.say(FarmingLayout.toBoard(place).plus(OVERHEAD), words, tone);
    }

    void sent() {
        look.play(Sounds.PRESS);
    }

    /** Shows why an action was refused, at the given place. The place is null while crops are being chosen. */
    void refused(Message reason, @Nullable Vec place) {
        look.play(said(place == null ? MIDFIELD : place, look.texts().get(reason), Tone.TEXT, DULL));
    }

    void hum(FarmingView view) {
        long eating = view.varmints().stream()
                .filter(varmint -> varmint.doing() == FarmingView.Doing.EATING)
                .count();
        look.mixer()
                .setDrone(new Drone(
                        FANS.firstHertz(), FANS.secondHertz(), FANS.toneGain(), RUSTLE * Math.sqrt((double) eating)));
    }
}
