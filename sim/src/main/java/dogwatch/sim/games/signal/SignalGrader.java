package dogwatch.sim.games.signal;

import static dogwatch.sim.games.signal.SignalView.CARRIERS;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Ticks;

/** Tracks the lock on each carrier, and grades the match from it. */
final class SignalGrader {
    private static final SideEffect DEGRADED =
            SideEffect.adjust(SystemId.SENSORS, -3, "A noisy lock leaves the sensors out of calibration");

    /** An unfinished lock that reached this share counts as a near miss. */
    private static final double NEARLY = 0.5;

    private static final int PERCENT = 100;

    private final SignalOptions options;
    private final int ticksToLock;
    private int ticks;
    private int locked;
    private double heldTicks;
    private int greenTicks;
    private double missSum;

    SignalGrader(SignalOptions options) {
        this.options = options;
        this.ticksToLock = Ticks.of(options.lock().seconds());
    }

    /** Counts one tick spent this many tolerances from the carrier. */
    void count(double miss) {
        ticks++;
        if (miss > 1) {
            heldTicks = Math.max(0, heldTicks - options.lock().drainShare());
            return;
        }
        greenTicks++;
        missSum += miss;
        heldTicks++;
        if (heldTicks >= ticksToLock) {
            heldTicks = 0;
            locked++;
        }
    }

    int locked() {
        return locked;
    }

    boolean complete() {
        return locked == CARRIERS;
    }

    /** Returns the number of carriers locked, with the current one's lock as the fraction. */
    double progress() {
        return locked + held();
    }

    private double held() {
        return heldTicks / ticksToLock;
    }

    Result grade() {
        if (complete()) {
            long seconds = Math.round(Ticks.toSeconds(ticks));
            return Result.graded(Outcome.SUCCESS, quality(), Message.of("signal_tuning.reason.all_locked", seconds));
        }
        if (locked == CARRIERS - 1) {
            Result partial = Result.graded(Outcome.PARTIAL, held(), Message.of("signal_tuning.reason.two_locked"));
            return withNearMiss(partial.with(DEGRADED), "signal_tuning.near.third_carrier");
        }
        Message reason =
                Message.of(locked == 0 ? "signal_tuning.reason.none_locked" : "signal_tuning.reason.one_locked");
        Result failure = Result.graded(Outcome.FAILURE, progress() / (CARRIERS - 1), reason);
        return locked == 0 ? failure : withNearMiss(failure, "signal_tuning.near.second_carrier");
    }

    private Result withNearMiss(Result result, String key) {
        return held() >= NEARLY ? result.withNearMiss(Message.of(key, (int) (held() * PERCENT))) : result;
    }

    private double quality() {
        SignalOptions.Scoring scoring = options.scoring();
        double lostSeconds = Ticks.toSeconds(ticks - CARRIERS * ticksToLock) - scoring.freeSeconds();
        double pace = Numbers.clamp(1 - lostSeconds / scoring.slowSeconds(), 0, 1);
        double meanMiss = missSum / greenTicks;
        double centring = Numbers.clamp((1 - meanMiss) / (1 - scoring.tightMiss()), 0, 1);
        return Numbers.lerp(centring, pace, scoring.paceWeight());
    }

    void digest(Digest out) {
        out.add(ticks).add(locked).add(heldTicks).add(greenTicks).add(missSum);
    }
}
