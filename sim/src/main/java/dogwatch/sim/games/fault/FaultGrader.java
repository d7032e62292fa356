package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Result;

/** Turns the totals of a match into its result. A loss says what the manual called for. */
record FaultGrader(FaultOptions options, FaultView.Tally tally) {
    private static final SideEffect BYPASSED =
            SideEffect.adjust(SystemId.POWER_GRID, -3, "A bypass around the faulty modules loads the grid");

    Result repaired(double seconds) {
        double speed = options.parSeconds() / Math.max(options.parSeconds(), seconds);
        double care = 1 - (double) tally.mistakes() / tally.mostMistakes();
        return Result.graded(
                Outcome.SUCCESS,
                Numbers.lerp(care, speed * speed, options.speedWeight()),
                Message.of("fault_isolation.reason.repaired", tally.modules(), tally.mistakes()));
    }

    /** Grades the last mistake, which fails whatever came before it. */
    Result burntOut(Answer right) {
        Result result = Result.graded(
                Outcome.FAILURE,
                progress(),
                Message.of("fault_isolation.reason.mistakes", tally.mistakes(), FaultWords.of(right)));
        return enoughForPartial(tally.repaired())
                ? result.withNearMiss(Message.of("fault_isolation.near.had_partial"))
                : result;
    }

    Result outOfTime(Answer right) {
        Message reason =
                Message.of("fault_isolation.reason.time", tally.repaired(), tally.modules(), FaultWords.of(right));
        if (enoughForPartial(tally.repaired())) {
            Result result = Result.graded(Outcome.PARTIAL, progress(), reason).with(BYPASSED);
            return tally.repaired() == tally.modules() - 1
                    ? result.withNearMiss(Message.of("fault_isolation.near.one_module"))
                    : result;
        }
        Result result = Result.graded(Outcome.FAILURE, progress(), reason);
        return tally.repaired() > 0 && enoughForPartial(tally.repaired() + 1)
                ? result.withNearMiss(Message.of("fault_isolation.near.almost_partial"))
                : result;
    }

    private boolean enoughForPartial(int repaired) {
        return 2 * repaired >= tally.modules();
    }

    private double progress() {
        return (double) tally.repaired() / tally.modules();
    }
}
