package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Result;

/** Turns the totals of a match into its result. */
record DuctGrader(DuctOptions options, DuctView.Tally tally) {
    private static final SideEffect SEALED_OFF =
            SideEffect.adjust(SystemId.LIFE_SUPPORT, -3, "Ducts that were sealed off strain life support");
    private static final int NEAR_STEPS = 5;

    Result mended(double seconds) {
        double speed = options.parSeconds() / Math.max(options.parSeconds(), seconds);
        double care = 1 - (double) tally.hurts() / tally.mostHurts();
        return Result.graded(
                Outcome.SUCCESS,
                Numbers.lerp(care, speed * speed, options.speedWeight()),
                Message.of("duct_crawl.reason.mended", tally.faults(), tally.hurts()));
    }

    /** Grades the last hurt, which fails whatever came before it. */
    Result pulledOut(Fitting cause) {
        Result result = Result.graded(Outcome.FAILURE, progress(), Message.name("duct_crawl.reason.hurt", cause));
        return enoughForPartial(tally.mended())
                ? result.withNearMiss(Message.of("duct_crawl.near.had_partial"))
                : result;
    }

    /** Grades a match that ended with the nearest fault that many steps away. */
    Result outOfTime(int steps) {
        Message reason = Message.of("duct_crawl.reason.time", tally.mended(), tally.faults());
        boolean partial = enoughForPartial(tally.mended());
        Result result = partial
                ? Result.graded(Outcome.PARTIAL, progress(), reason).with(SEALED_OFF)
                : Result.graded(Outcome.FAILURE, progress(), reason);
        boolean oneShort = partial ? tally.mended() + 1 == tally.faults() : enoughForPartial(tally.mended() + 1);
        if (!oneShort || steps > NEAR_STEPS) {
            return result;
        }
        return result.withNearMiss(
                steps == 0 ? Message.of("duct_crawl.near.mending") : Message.of("duct_crawl.near.steps", steps));
    }

    private boolean enoughForPartial(int mended) {
        return 2 * mended >= tally.faults();
    }

    private double progress() {
        return (double) tally.mended() / tally.faults();
    }
}
