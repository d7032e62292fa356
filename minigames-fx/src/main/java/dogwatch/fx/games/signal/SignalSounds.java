package dogwatch.fx.games.signal;

import dogwatch.fx.instruments.ControlClicks;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** The receiver's sounds: static gives way to two tones, whose beating slows as the dials close in. */
final class SignalSounds {
    private static final LinearScale PITCH = new LinearScale(0, DialPair.MAX_FREQUENCY, 196, 392);
    private static final double FASTEST_BEAT = 14;
    private static final double FAINT_TONE = 0.02;
    private static final double CLEAR_TONE = 0.09;
    private static final double LOUDEST_STATIC = 0.06;
    private static final double FREQUENCY_CLICK = 500;
    private static final double PHASE_CLICK = 800;
    private static final int NOTES_PER_CARRIER = 4;
    private static final Sound SLIP =
            Sound.of(Note.of(Note.Wave.SINE, 330, 0.12).slidingTo(220).withGain(0.14));

    private final Look look;
    private final ControlClicks frequency;
    private final ControlClicks phase;

    SignalSounds(Look look, SignalView first) {
        this.look = look;
        frequency = new ControlClicks(look, FREQUENCY_CLICK, first.knobs().frequency() / DialPair.MAX_FREQUENCY);
        phase = new ControlClicks(look, PHASE_CLICK, first.knobs().phase() / DialPair.FULL_TURN);
    }

    void answer(SignalView before, SignalView after) {
        if (after.locked() > before.locked()) {
            look.play(Sounds.SNAP);
        } else if (exposed(after) > exposed(before)) {
            look.play(Sounds.ERROR);
        } else if (after.meter().green() != before.meter().green()) {
            look.play(after.meter().green() ? Sounds.PRESS : SLIP);
        }
        if (note(after) > note(before)) {
            look.play(Sounds.progress(note(after) - 1));
        }
    }

    void follow(SignalView view, double seconds) {
        frequency.follow(view.knobs().frequency() / DialPair.MAX_FREQUENCY, seconds);
        phase.follow(view.knobs().phase() / DialPair.FULL_TURN, seconds);
        double strength = view.meter().strength();
        double pitch = PITCH.placeOf(view.dials().frequency());
        look.mixer()
                .setDrone(new Drone(
                        pitch,
                        pitch + FASTEST_BEAT * (1 - strength),
                        Numbers.lerp(FAINT_TONE, CLEAR_TONE, strength),
                        LOUDEST_STATIC * (1 - strength)));
    }

    private static long exposed(SignalView view) {
        return view.peaks().stream().filter(SignalView.Peak::exposed).count();
    }

    private static int note(SignalView view) {
        return (int) (view.decoded() * SignalView.CARRIERS * NOTES_PER_CARRIER);
    }
}
