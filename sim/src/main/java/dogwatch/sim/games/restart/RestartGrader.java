package dogwatch.sim.games.restart;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Result;

/**
 * Turns the totals of a match into its result.
 *
 * @param mistakes says how many mistakes there were of each kind
 */
record RestartGrader(RestartOptions options, RestartView.Tally tally, Message mistakes) {
    private static final double PARTIAL_SHARE = 0.75;
    private static final int NEAR_STEPS = 2;
    private static final SideEffect JUMP_STARTED =
            SideEffect.adjust(SystemId.POWER_GRID, -3, "A jump start from the mains strains the grid");

    Result restarted(double seconds) {
        double speed = options.parSeconds() / Math.max(options.parSeconds(), seconds);
        double care = 1 - (double) tally.mistakes() / tally.mostMistakes();
        return Result.graded(
                Outcome.SUCCESS,
                Numbers.lerp(care, speed * speed, options.speedWeight()),
                Message.of("cold_restart.reason.restarted", tally.steps(), mistakes));
    }

    Result tooManyMistakes() {
        return unfinished("cold_restart.reason.mistakes");
    }

    Result outOfTime() {
        return unfinished("cold_restart.reason.time");
    }

    private Result unfinished(String reasonKey) {
        Message reason = Message.of(reasonKey, tally.done(), tally.steps(), mistakes);
        int forPartial = (int) Math.ceil(PARTIAL_SHARE * tally.steps());
        if (tally.done() < forPartial) {
            Result result = Result.graded(Outcome.FAILURE, (double) tally.done() / forPartial, reason);
            int lacking = forPartial - tally.done();
            return lacking <= NEAR_STEPS
                    ? result.withNearMiss(Message.of("cold_restart.near.partial", lacking))
                    : result;
        }
        // The ignition counts as one more step.
        double quality = (tally.done() - forPartial + 1.0) / (tally.steps() - forPartial + 2);
        Result result = Result.graded(Outcome.PARTIAL, quality, reason).with(JUMP_STARTED);
        int left = tally.steps() - tally.done();
        if (left > NEAR_STEPS) {
            return result;
        }
        return result.withNearMiss(
                left == 0 ? Message.of("cold_restart.near.ignition") : Message.of("cold_restart.near.steps", left));
    }
}
