package dogwatch.fx.games.gas;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasAction;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Tank;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** Plays sounds and shows sparks and floating text for what happens in the manifold. */
final class GasFeedback {
    private static final Sound HISS = Sound.of(
            Note.of(Wave.SQUARE, 320, 0.05).withGain(0.14),
            Note.of(Wave.SINE, 900, 0.4).slidingTo(1400).withNoise(0.9).withGain(0.14));
    private static final Sound FIRE =
            Sound.of(Note.of(Wave.SINE, 70, 0.7).slidingTo(160).withNoise(0.7).withGain(0.5));
    private static final Sound BURST = Sound.of(
            Note.of(Wave.SQUARE, 160, 0.25).slidingTo(45).withNoise(0.6).withGain(0.5),
            Note.of(Wave.SINE, 1800, 0.7).slidingTo(700).withNoise(0.9).withGain(0.14));
    private static final Sound FLUSH =
            Sound.of(Note.of(Wave.SINE, 1000, 0.8).slidingTo(180).withNoise(0.8));
    private static final Sound LEAK = Sound.of(
            Note.of(Wave.TRIANGLE, 1500, 0.3).slidingTo(800).withNoise(0.6).withGain(0.16));
    private static final Sound WARNING =
            Sound.of(Note.of(Wave.TRIANGLE, 233, 0.12).withGain(0.2));
    private static final Sound DRY_CLICK =
            Sound.of(Note.of(Wave.SQUARE, 200, 0.03).withGain(0.12));
    private static final Drone IDLING = new Drone(62, 63, 0.03, 0.01);
    private static final Drone PUMPING = new Drone(93, 99, 0.06, 0.05);
    private static final double RIPPLE_RADIUS = 44;

    private final Look look;
    private final Effects effects;

    GasFeedback(BoardContext<GasAction> context) {
        look = context.look();
        effects = context.effects();
    }

    void selected(GasAdvice advice) {
        look.play(advice.level() == GasAdvice.Level.DANGER ? WARNING : Sounds.PRESS);
    }

    void opened(Vec valve) {
        look.play(HISS);
        effects.ripple(valve, RIPPLE_RADIUS, Tone.STEEL);
    }

    void queued(Vec at) {
        look.play(Sounds.PRESS);
        effects.ripple(at, RIPPLE_RADIUS, Tone.INFO);
    }

    void refused(Vec at) {
        look.play(DRY_CLICK);
        effects.ripple(at, RIPPLE_RADIUS, Tone.MUTED);
    }

    /** Marks an event, once the gas that caused it has arrived. */
    void mark(GasView.Event event, GasView view) {
        Vec at = GasLayout.middle(GasLayout.box(event.tank()));
        switch (event.what()) {
            case OPENED -> arrived(event.tank(), view, at);
            case BURNED -> wreck(FIRE, at, Tone.EMBER);
            case BURST -> wreck(BURST, at, Tone.STEEL);
            case LEAKED -> {
                look.play(LEAK);
                effects.floating(at, look.text("float.leaked"), Tone.CAUTION);
            }
            case FLUSHED -> look.play(FLUSH);
            case FILLED -> {
                look.play(Sounds.GO);
                effects.floating(at, look.text("float.filled"), Tone.GOOD);
            }
            case READ -> look.play(Sounds.SNAP);
        }
    }

    private void arrived(Tank tank, GasView view, Vec at) {
        GasAmount cabin = view.contents().cabin();
        if (view.phase() == GasView.Phase.WRECKED) {
            return;
        }
        if (tank != Tank.CABIN) {
            look.play(Sounds.SNAP);
        } else if (cabin.fitsIn(view.manifold().target())) {
            look.play(Sounds.progress(cabin.total() / 2));
            effects.sparks(at, Tone.GOOD);
        } else {
            look.play(Sounds.ERROR);
        }
    }

    private void wreck(Sound sound, Vec at, Tone tone) {
        look.play(sound);
        effects.shake();
        effects.sparks(at, tone);
        effects.sparks(at, Tone.DANGER);
    }

    void hum(GasView view) {
        look.mixer().setDrone(view.phase() == GasView.Phase.FLOWING ? PUMPING : IDLING);
    }
}
