package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Ticks;

/** Turns the totals of a match into its result. */
record WireGrader(WireOptions options, int joined, int shorts) {
    private static final SideEffect UNSTABLE = SideEffect.glitch(0.1, "The unstable circuit adds interference");

    private int circuits() {
        return options.boards() * options.layout().pairs();
    }

    Result completed(int ticks, int length, int par) {
        WireOptions.Scoring scoring = options.scoring();
        double pace = Math.min(1, scoring.parSeconds() / Ticks.toSeconds(Math.max(1, ticks)));
        double waste = (double) (length - par) / par;
        double tidiness = Numbers.clamp(1 - waste / scoring.wasteLimit(), 0, 1);
        double quality = Numbers.lerp(tidiness, pace * pace, scoring.speedWeight());
        if (shorts > options.shortsAllowed()) {
            return Result.graded(Outcome.PARTIAL, quality, Message.of("wire_reroute.reason.unstable", shorts))
                    .with(UNSTABLE)
                    .withNearMiss(Message.of("wire_reroute.near.one_short_fewer"));
        }
        Message reason = Message.of("wire_reroute.reason.all_joined", circuits(), length, par);
        return Result.graded(Outcome.SUCCESS, quality - shorts * scoring.shortCost(), reason);
    }

    Result tripped() {
        Message reason = Message.of("wire_reroute.reason.three_shorts", shorts);
        Result result = Result.graded(Outcome.FAILURE, share(), reason);
        return joined == circuits() - 1
                ? result.withNearMiss(Message.of("wire_reroute.near.one_circuit_left"))
                : result;
    }

    Result timedOut() {
        if (enoughForPartial(joined)) {
            Message reason = Message.of("wire_reroute.reason.mostly_joined", joined, circuits());
            double quality = share() - shorts * options.scoring().shortCost();
            Result result = Result.graded(Outcome.PARTIAL, quality, reason).with(UNSTABLE);
            boolean close = joined == circuits() - 1 && shorts <= options.shortsAllowed();
            return close ? result.withNearMiss(Message.of("wire_reroute.near.one_circuit_left")) : result;
        }
        Message reason = Message.of("wire_reroute.reason.out_of_time", joined, circuits());
        Result result = Result.graded(Outcome.FAILURE, share(), reason);
        return enoughForPartial(joined + 1)
                ? result.withNearMiss(Message.of("wire_reroute.near.one_from_partial"))
                : result;
    }

    private boolean enoughForPartial(int live) {
        return (double) live / circuits() >= options.partialShare();
    }

    private double share() {
        return (double) joined / circuits();
    }
}
