package dogwatch.sim.games.farming;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;

/** Sets the target, and turns a season's tally into its result. */
record FarmingGrader(FarmingOptions options, int farmers) {
    private static final double PARTIAL_SHARE = 0.5;

    /** The shortfall in vegetables that counts as a near miss, which is about one plant's yield. */
    private static final int CLOSE = 3;

    int target() {
        FarmingOptions.Goal goal = options.goal();
        double asked = forAll(goal.vegetables());
        return (int) Math.max(1, Math.round(Math.min(asked, goal.kitShare() * potential())));
    }

    private double forAll(int forOne) {
        return forOne * (farmers > 1 ? options.goal().pairFactor() : 1);
    }

    private int potential() {
        return options.kit().stream()
                .mapToInt(goods -> goods.count() * options.cropOf(goods.item()).vegetables())
                .sum();
    }

    Result grade(FarmingView.Tally tally, int leftStanding) {
        int target = tally.target();
        int picked = tally.picked();
        Message reason =
                Message.of("farming.reason.harvest", picked, target, tally.parched(), tally.eaten(), leftStanding);
        if (picked >= target) {
            double best = Math.min(potential(), forAll(options.goal().bumper()));
            return Result.graded(Outcome.SUCCESS, picked >= best ? 1 : (picked - target) / (best - target), reason);
        }
        int half = (int) Math.ceil(target * PARTIAL_SHARE);
        if (picked >= half) {
            Result partial = Result.graded(Outcome.PARTIAL, (double) (picked - half) / (target - half), reason);
            return namingShortfall(partial, "farming.near.target", target - picked);
        }
        Result failure = Result.graded(Outcome.FAILURE, (double) picked / half, reason);
        return picked == 0 ? failure : namingShortfall(failure, "farming.near.half", half - picked);
    }

    private static Result namingShortfall(Result result, String key, int missing) {
        return missing <= CLOSE ? result.withNearMiss(Message.of(key, missing)) : result;
    }
}
