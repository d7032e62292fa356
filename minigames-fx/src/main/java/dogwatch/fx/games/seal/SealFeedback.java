package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Hold;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Plays sounds and shows sparks and floating text for the events on the wall. */
final class SealFeedback {
    private static final Sound PUNCTURE = Sound.of(
            Note.of(Wave.SQUARE, 190, 0.16).slidingTo(60).withNoise(0.5),
            Note.of(Wave.SINE, 1700, 0.35).slidingTo(1100).withNoise(0.8).withGain(0.1));
    private static final Sound STRIKE =
            Sound.of(Note.of(Wave.SQUARE, 420, 0.09).slidingTo(900).withNoise(0.6));
    private static final Sound FIZZLE =
            Sound.of(Note.of(Wave.TRIANGLE, 520, 0.2).slidingTo(180).withNoise(0.4));
    private static final Sound SHOCK =
            Sound.of(Note.of(Wave.SINE, 150, 0.35).slidingTo(50).withGain(0.5), Note.of(Wave.TRIANGLE, 1568, 0.4));
    private static final Sound VENT =
            Sound.of(Note.of(Wave.SINE, 600, 0.6).slidingTo(200).withNoise(0.9));
    private static final Sound FADE =
            Sound.of(Note.of(Wave.SINE, 700, 0.15).slidingTo(350).withGain(0.08));
    private static final Sound DRY_CLICK =
            Sound.of(Note.of(Wave.SQUARE, 200, 0.03).withGain(0.12));
    private static final Sound STATIC =
            Sound.of(Note.of(Wave.SQUARE, 90, 0.25).withNoise(0.7).withGain(0.16));

    /** The gap between the beats that count down to the ring closing, so that a release can be timed by ear. */
    private static final int BEAT_TICKS = Ticks.of(0.4);

    private static final int BEATS = 2;
    private static final double WELD_HERTZ = 110;
    private static final double WELD_BEAT_HERTZ = 7;
    private static final double WELD_GAIN = 0.07;
    private static final double LOUDEST_HISS = 0.12;
    private static final double LOUDEST_DRAIN = 4;
    private static final double RIPPLE_RADIUS = 64;
    private static final Vec MIDDLE = new Vec(1, SealView.HEIGHT).times(0.5);
    private static final Vec WORD_OFFSET = new Vec(0, -24);

    private final Look look;
    private final Effects effects;
    private SealView last;

    SealFeedback(BoardContext<SealAction> context, SealView first) {
        look = context.look();
        effects = context.effects();
        last = first;
    }

    void show(SealView view) {
        // A burst opens several leaks at once, so play each distinct sound only once.
        Set<Sound> sounds = new LinkedHashSet<>();
        for (SealView.Event event : RecentEvents.between(last.events(), view.events())) {
            picture(event, view);
            sounds.addAll(soundsOf(event, view));
        }
        if (view.tear() != null && last.tear() == null) {
            sounds.add(STATIC);
        }
        Hold hold = view.hold();
        if (hold != null && !hold.equals(last.hold()) && onBeat(hold)) {
            sounds.add(Sounds.BEAT);
        }
        last = view;
        sounds.forEach(look::play);
    }

    private static boolean onBeat(Hold hold) {
        int ticksLeft = hold.closeTicks() - hold.ticks();
        return hold.window() != null && ticksLeft > 0 && ticksLeft <= BEATS * BEAT_TICKS && ticksLeft % BEAT_TICKS == 0;
    }

    private static List<Sound> soundsOf(SealView.Event event, SealView view) {
        Sound progress = Sounds.progress(view.patches().size() - 1);
        return switch (event.what()) {
            case OPENED -> List.of(PUNCTURE);
            case PRESSED -> List.of(STRIKE);
            case SLIPPED, HOLLOW_PATCHED -> List.of(FIZZLE);
            case SEALED, SHOCK_SEALED -> List.of(Sounds.SNAP, progress);
            case WELL_TIMED -> List.of(SHOCK, progress);
            case HOLLOW_FADED -> List.of(FADE);
            case FUMBLED -> List.of(Sounds.ERROR);
            case VENTED -> List.of(VENT);
        };
    }

    private void picture(SealView.Event event, SealView view) {
        Vec at = SealLayout.toBoard(event.at());
        switch (event.what()) {
            case OPENED, HOLLOW_FADED -> effects.ripple(at, RIPPLE_RADIUS, Tone.STEEL);
            case PRESSED -> effects.ripple(at, RIPPLE_RADIUS, Tone.INFO);
            case SLIPPED -> say(at, look.text("slipped"), Tone.CAUTION);
            case SEALED -> effects.sparks(at, Tone.YELLOW);
            case WELL_TIMED -> {
                effects.sparks(at, Tone.GOOD);
                effects.ripple(at, view.shockRadius() * SealLayout.WIDTH, Tone.GOOD);
                say(at, look.text("well_timed"), Tone.GOOD);
            }
            case SHOCK_SEALED -> effects.sparks(at, Tone.GOOD);
            case HOLLOW_PATCHED -> say(at, look.text("hollow"), Tone.VIOLET);
            case FUMBLED -> {
                effects.ripple(at, RIPPLE_RADIUS, Tone.DANGER);
                say(at, look.text("fumbled"), Tone.DANGER);
            }
            case VENTED -> {
                effects.shake();
                long lost = Math.round(last.air().pressure() - view.air().pressure());
                say(at.minus(WORD_OFFSET), look.text("vented", lost), Tone.DANGER);
            }
        }
    }

    private void say(Vec at, String words, Tone tone) {
        effects.floating(at.plus(WORD_OFFSET), words, tone);
    }

    void queued() {
        look.play(Sounds.PRESS);
        mark(Tone.INFO);
    }

    /** Shows a ripple at the weld in progress, or else in the middle of the wall. */
    private void mark(Tone tone) {
        Hold hold = last.hold();
        effects.ripple(
                SealLayout.toBoard(last.leaks().stream()
                        .filter(leak -> hold != null && leak.id() == hold.leak())
                        .map(SealView.Leak::at)
                        .findFirst()
                        .orElse(MIDDLE)),
                RIPPLE_RADIUS,
                tone);
    }

    void refused() {
        look.play(DRY_CLICK);
        mark(Tone.MUTED);
    }

    /**
     * Updates the background sound: a hiss that grows with the drain, and a tone that rises an octave during a weld.
     */
    void hiss(SealView view) {
        double hiss = LOUDEST_HISS * Math.sqrt(Math.min(1, view.air().drainPerSecond() / LOUDEST_DRAIN));
        Hold hold = view.hold();
        double hertz = WELD_HERTZ * (1 + (hold == null ? 0 : (double) hold.ticks() / hold.closeTicks()));
        look.mixer().setDrone(new Drone(hertz, hertz + WELD_BEAT_HERTZ, hold == null ? 0 : WELD_GAIN, hiss));
    }
}
