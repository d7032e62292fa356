package dogwatch.sim.games.gas;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Result;

/** Turns the totals of a match into its result. */
record GasGrader(GasOptions options, GasView.Tally tally, Manifold manifold) {
    private static final SideEffect STALE_AIR =
            SideEffect.adjust(SystemId.LIFE_SUPPORT, -3, "The scrubbers labour to correct the mix");

    Result allFilled(double seconds) {
        double speed = options.parSeconds() / Math.max(options.parSeconds(), seconds);
        double thrift = (double) tally.par() / Math.max(tally.par(), tally.opened());
        return Result.graded(
                Outcome.SUCCESS,
                Numbers.lerp(thrift * thrift, speed * speed, options.speedWeight()),
                Message.of("gas_mix.reason.filled", tally.opened(), tally.par()));
    }

    /** Grades an accident on the last try, which fails whatever came before it. */
    Result wrecked(TankAccident accident, Tank tank, GasAmount mix) {
        Message name = Message.name("gas_mix.tank", tank);
        Message reason = accident == TankAccident.FIRE
                ? Message.of("gas_mix.reason.fire", name, mix.oxygen(), mix.nitrogen())
                : Message.of("gas_mix.reason.burst", name, mix.total(), manifold.sizeOf(tank));
        Result result = Result.graded(Outcome.FAILURE, progress(), reason);
        return tally.partialEarned() ? result.withNearMiss(Message.of("gas_mix.near.had_partial")) : result;
    }

    /** Grades a match that ran out of time or of tries, as the ending says. */
    Result unfinished(Message ending) {
        Message reason = options.cabins() == 1
                ? Message.of("gas_mix.reason.off_by", ending, tally.closest())
                : Message.of("gas_mix.reason.cabins", ending, tally.filled(), tally.cabins());
        boolean lastCabin = tally.filled() == options.cabins() - 1;
        if (tally.partialEarned()) {
            Result result = Result.graded(Outcome.PARTIAL, progress(), reason).with(STALE_AIR);
            return lastCabin && tally.closest() == 1
                    ? result.withNearMiss(Message.of("gas_mix.near.one_unit"))
                    : result;
        }
        Result result = Result.graded(Outcome.FAILURE, progress(), reason);
        return lastCabin && tally.closest() == options.nearEnough() + 1
                ? result.withNearMiss(Message.of("gas_mix.near.almost_partial"))
                : result;
    }

    private double progress() {
        // A cabin that has just been filled is already counted, and the next one has not been shown yet.
        double current = tally.closest() == 0
                ? 0
                : 1 - (double) tally.closest() / manifold.target().total();
        return (tally.filled() + current) / tally.cabins();
    }
}
