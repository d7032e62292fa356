package dogwatch.sim.contract;

import java.util.List;

/** What the ship is told when a game ends. The time leaves out the briefing and pauses. */
public record MiniGameResult(Outcome outcome, int score, long timeTakenMillis, List<SideEffect> sideEffects) {
    public static final int MAX_SCORE = 1000;
    private static final double MILLIS_PER_SECOND = 1000;

    public MiniGameResult {
        if (score < 0 || score > MAX_SCORE) {
            throw new IllegalArgumentException("score must be from 0 to " + MAX_SCORE + ", not " + score);
        }
        sideEffects = List.copyOf(sideEffects);
    }

    /** Returns the time taken, rounded to whole seconds. */
    public int timeTaken() {
        return (int) Math.round(timeTakenMillis / MILLIS_PER_SECOND);
    }
}
