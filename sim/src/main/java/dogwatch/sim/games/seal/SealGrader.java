package dogwatch.sim.games.seal;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Result;

/** Turns the totals of a match into its result. */
record SealGrader(SealOptions options, SealView.Tally tally, double pressure) {
    static final double FULL_PRESSURE = 100;
    private static final int CLOSE_LEAKS = 2;
    private static final SideEffect SEEPAGE =
            SideEffect.adjust(SystemId.LIFE_SUPPORT, -3, "Minor leaks are still seeping air");

    Result sealed() {
        double air = options.parLoss() / Math.max(options.parLoss(), FULL_PRESSURE - pressure);
        double timing = (double) tally.wellTimed() / tally.majors();
        Message reason =
                Message.of("pressure_seal.reason.all_sealed", Math.round(pressure), tally.wellTimed(), tally.majors());
        return Result.graded(Outcome.SUCCESS, Numbers.lerp(air * air, timing, options.timingWeight()), reason);
    }

    Result vented() {
        Message reason = Message.of("pressure_seal.reason.pressure_critical", Math.round(options.criticalPressure()));
        return namingLastLeaks(Result.graded(Outcome.FAILURE, sealedShare(), reason));
    }

    Result timedOut() {
        if (tally.majorsLeft() == 0) {
            Message reason = Message.of("pressure_seal.reason.minors_left", tally.minorsLeft());
            return namingLastLeaks(
                    Result.graded(Outcome.PARTIAL, sealedShare(), reason).with(SEEPAGE));
        }
        Message reason = Message.of("pressure_seal.reason.majors_left", tally.majorsLeft());
        Result result = Result.graded(Outcome.FAILURE, sealedShare(), reason);
        return tally.majorsLeft() == 1 ? result.withNearMiss(Message.of("pressure_seal.near.one_major")) : result;
    }

    private Result namingLastLeaks(Result result) {
        return left() <= CLOSE_LEAKS
                ? result.withNearMiss(Message.of("pressure_seal.near.leaks_left", left()))
                : result;
    }

    private int left() {
        return tally.minorsLeft() + tally.majorsLeft();
    }

    private double sealedShare() {
        return 1 - (double) left() / options.bursts().leaks();
    }
}
