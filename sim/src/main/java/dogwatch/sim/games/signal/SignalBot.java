package dogwatch.sim.games.signal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Optional;

/** A bot that tunes with a pointer: first onto a peak, then matching the waves, and again whenever the meter drops. */
final class SignalBot implements Bot<SignalView, SignalAction> {
    /** The share of the playing area's width that a full turn of phase spans. Frequency spans all of it. */
    private static final double PHASE_SPAN = 0.7;

    /** The bot leaves the dials alone while the meter is at least this high. */
    private static final double CONTENT = 0.88;

    /** The frequency error, in tolerances, beyond which the waves are too unlike for their phases to be compared. */
    private static final double WAVES_ALIKE = 2;

    private static final Vec START = new Vec(0.5, PHASE_SPAN / 2);

    private final SkillProfile profile;
    private final Delay<SignalView> eyes;
    private final Hand hand;
    private Vec aim = START;
    private int restTicks;

    SignalBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.eyes = new Delay<>(profile.reactionTicks());
        this.hand = new Hand(profile, rng, START);
    }

    @Override
    public List<SignalAction> decide(SignalView view) {
        Optional<SignalView> seen = eyes.pass(view);
        if (!hand.position().equals(aim)) {
            hand.moveTowards(aim);
            return List.of(tuneAt(hand.position()));
        }
        if (restTicks > 0) {
            restTicks--;
        } else if (seen.isPresent() && seen.get().meter().strength() < CONTENT) {
            aim = correction(seen.get());
            restTicks = profile.pressTicks();
        }
        return List.of();
    }

    private Vec correction(SignalView seen) {
        Vec here = hand.position();
        Vec wanted = pointAt(seen.trace()).plus(hand.aimError());
        Vec onPad = new Vec(Numbers.clamp(wanted.x(), 0, 1), Numbers.clamp(wanted.y(), 0, PHASE_SPAN));
        Vec tolerance = pointAt(seen.tolerance());
        double seenOff = Math.abs(seen.trace().frequency() - seen.dials().frequency());
        if (seenOff > WAVES_ALIKE * seen.tolerance().frequency()) {
            return new Vec(onPad.x(), here.y());
        }
        if (profile.twoHanded()) {
            return onPad;
        }
        Vec off = pointAt(seen.trace()).minus(here);
        boolean frequencyIsWorse = Math.abs(off.x()) / tolerance.x() > Math.abs(off.y()) / tolerance.y();
        return frequencyIsWorse ? new Vec(onPad.x(), here.y()) : new Vec(here.x(), onPad.y());
    }

    private static Vec pointAt(DialPair dialPair) {
        return new Vec(
                dialPair.frequency() / DialPair.MAX_FREQUENCY, dialPair.phase() / DialPair.FULL_TURN * PHASE_SPAN);
    }

    private static SignalAction tuneAt(Vec point) {
        return new SignalAction.Tune(point.x() * DialPair.MAX_FREQUENCY, point.y() / PHASE_SPAN * DialPair.FULL_TURN);
    }
}
