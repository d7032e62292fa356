package dogwatch.sim.games.hunting;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;

/** Grades a hunt, by the state that it ended in and the share of the chase that was spent in range. */
record HuntingGrader(HuntingView.Animal animal, HuntingView.Gun gun, double shareInRange) {
    /** The share of the marks that is for shooting; the rest is for keeping in range. */
    private static final double SHOOTING_WEIGHT = 0.6;

    private static final double PARTIAL_HARM = 0.5;

    Result grade(HuntingView.End end) {
        Message reason = Message.of(
                "hunting.reason." + Keys.of(end),
                animal.health(),
                animal.fullHealth(),
                gun.roundsFired(),
                Math.round(100 * shareInRange));
        if (end == HuntingView.End.DOWN) {
            double fewest = Math.ceil((double) animal.fullHealth() / gun.mostDamage());
            return Result.graded(Outcome.SUCCESS, marks(fewest / gun.roundsFired()), reason);
        }
        double harm = 1 - (double) animal.health() / animal.fullHealth();
        Result result = harm >= PARTIAL_HARM
                ? Result.graded(Outcome.PARTIAL, marks((harm - PARTIAL_HARM) / (1 - PARTIAL_HARM)), reason)
                : Result.graded(Outcome.FAILURE, harm / PARTIAL_HARM, reason);
        return animal.health() <= gun.mostDamage() && gun.roundsFired() > 0
                ? result.withNearMiss(Message.of("hunting.near.one_shot"))
                : result;
    }

    private double marks(double shooting) {
        return Numbers.lerp(shareInRange, shooting, SHOOTING_WEIGHT);
    }
}
