package dogwatch.fx.instruments;

import dogwatch.fx.board.Effects;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sound;

/**
 * Pairs visual effects on the widest board with sounds. Each call shows the effect and returns the sound for the caller
 * to play.
 */
public final class FeedbackCues {
    private final Effects effects;
    private final double rippleRadius;
    private final double wordMargin;

    /** Creates the cues. Floating text stays {@code wordMargin} inside the board's sides. */
    public FeedbackCues(Effects effects, double rippleRadius, double wordMargin) {
        this.effects = effects;
        this.rippleRadius = rippleRadius;
        this.wordMargin = wordMargin;
    }

    public Sound rippled(Vec at, Tone tone, Sound sound) {
        return rippled(at, rippleRadius, tone, sound);
    }

    public Sound rippled(Vec at, double radius, Tone tone, Sound sound) {
        effects.ripple(at, radius, tone);
        return sound;
    }

    public Sound sparked(Vec at, Tone tone, Sound sound) {
        effects.sparks(at, tone);
        return sound;
    }

    public Sound said(Vec at, String words, Tone tone, Sound sound) {
        say(at, words, tone);
        return sound;
    }

    public void say(Vec at, String words, Tone tone) {
        double x = Numbers.clamp(at.x(), wordMargin, GameView.WIDEST.getWidth() - wordMargin);
        effects.floating(new Vec(x, at.y()), words, tone);
    }
}
