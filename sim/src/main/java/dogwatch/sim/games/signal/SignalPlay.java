package dogwatch.sim.games.signal;

import static dogwatch.sim.games.signal.SignalView.CARRIERS;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Jitter;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.Optional;

/** The rules of one match of Signal Tuning. */
final class SignalPlay implements Play<SignalAction, SignalView> {
    private static final DialPair START = new DialPair(DialPair.MAX_FREQUENCY / 2, DialPair.FULL_TURN / 2);

    private final SignalOptions options;
    private final int falseCarriers;
    private final double haste;
    private final double noiseDegrees;
    private final int message;
    private final Delay<DialPair> dialLag;
    private final Delay<Reception> meterLag;
    private final Jitter noise;
    private final SignalGrader tally;
    private Rng rng;
    private Spectrum spectrum;
    private DialPair knobs = START;
    private DialPair dials = START;
    private Reception shown = Reception.SILENCE;
    private double mostProgressShown;

    SignalPlay(Setup<SignalOptions> setup, Rng board) {
        options = setup.options();
        SignalOptions.Handicaps handicaps = options.handicaps();
        falseCarriers = (int) Math.ceil(handicaps.falseCarriers() * setup.intensity(ModifierType.JAMMING));
        haste = 1 + handicaps.extraDrift() * setup.intensity(ModifierType.STRESS);
        noiseDegrees = handicaps.noiseDegrees() * setup.intensity(ModifierType.GLITCH);
        dialLag = new Delay<>(Ticks.of(handicaps.dialLagSeconds() * setup.intensity(ModifierType.DAMAGE)));
        meterLag = new Delay<>(Ticks.of(handicaps.meterLagSeconds() * setup.intensity(ModifierType.LOW_POWER)));
        noise = new Jitter(noiseDegrees, handicaps.noiseHoldSeconds(), board.split("noise"));
        message = board.split("message").nextInt(options.messages());
        tally = new SignalGrader(options);
        rng = board.split("carriers");
        spectrum = new Spectrum(options, falseCarriers, haste, dials, rng);
    }

    @Override
    @Exhaustive(SignalAction.class)
    public Verdict act(Seat seat, SignalAction action) {
        if (!(action instanceof SignalAction.Tune tune)
                || !Numbers.inRange(tune.frequency(), 0, DialPair.MAX_FREQUENCY)
                || !Numbers.inRange(tune.phase(), 0, DialPair.FULL_TURN)) {
            return Verdict.refuse("signal_tuning.refused.off_the_dial");
        }
        knobs = new DialPair(tune.frequency(), DialPair.wrap(tune.phase()));
        return Verdict.accept();
    }

    @Override
    public void tick() {
        dials = dialLag.pass(knobs).orElse(dials);
        spectrum.tick(dials, rng);
        noise.tick();
        int lockedBefore = tally.locked();
        tally.count(miss());
        if (tally.locked() > lockedBefore && !tally.complete()) {
            spectrum = new Spectrum(options, falseCarriers, haste, dials, rng);
        }
        double strength = Reception.strength(dials, spectrum.target(), options.tolerance());
        shown = meterLag.pass(new Reception(strength, miss() <= 1, tally.progress()))
                .orElse(shown);
        mostProgressShown = Math.max(mostProgressShown, Math.max(shown.progress(), tally.locked()));
    }

    private double miss() {
        return dials.tolerancesFrom(spectrum.target(), options.tolerance());
    }

    @Override
    public SignalView view(Seat seat) {
        DialPair heard = spectrum.nearest(dials);
        double lock = tally.complete() ? 1 : Math.max(0, shown.progress() - tally.locked());
        return new SignalView(
                knobs,
                dials,
                options.tolerance(),
                spectrum.peaks(),
                new DialPair(heard.frequency(), DialPair.wrap(heard.phase() + noise.value())),
                noiseDegrees,
                new SignalView.Meter(shown.strength(), shown.green(), lock),
                tally.locked(),
                message,
                mostProgressShown / CARRIERS);
    }

    @Override
    public Optional<Result> result() {
        return tally.complete() ? Optional.of(tally.grade()) : Optional.empty();
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : tally.grade();
    }

    @Override
    public void digest(Digest out) {
        knobs.digest(out);
        dials.digest(out);
        dialLag.pending().forEach(pending -> pending.digest(out));
        shown.digest(out);
        meterLag.pending().forEach(pending -> pending.digest(out));
        spectrum.digest(out);
        noise.digest(out);
        tally.digest(out);
        rng.digest(out);
        out.add(message).add(mostProgressShown);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng fresh) {
        rng = new Rng(fresh.nextLong());
        spectrum.redeal(dials, rng);
        return true;
    }
}
