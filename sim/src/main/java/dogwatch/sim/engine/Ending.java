package dogwatch.sim.engine;

import dogwatch.sim.contract.MiniGameResult;

/** How and when a match ended, with the fingerprint of its last state. */
public record Ending(int tick, StopReason reason, Result result, String digest) {
    public MiniGameResult toContract() {
        return new MiniGameResult(result.outcome(), result.score(), Ticks.toMillis(tick), result.sideEffects());
    }
}
