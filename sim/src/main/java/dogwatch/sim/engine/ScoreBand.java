package dogwatch.sim.engine;

import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;

/** The scores that an outcome can earn. The bands do not overlap, so a loss never outscores a win. */
record ScoreBand(int lowest, int highest) {
    private static final ScoreBand SUCCESS = new ScoreBand(600, MiniGameResult.MAX_SCORE);
    private static final ScoreBand PARTIAL = new ScoreBand(300, 599);
    private static final ScoreBand FAILURE = new ScoreBand(0, 299);
    private static final ScoreBand ABORT = new ScoreBand(0, 0);

    static ScoreBand of(Outcome outcome) {
        return switch (outcome) {
            case SUCCESS -> SUCCESS;
            case PARTIAL -> PARTIAL;
            case FAILURE -> FAILURE;
            case ABORT -> ABORT;
        };
    }

    int score(double quality) {
        return (int) Math.round(Numbers.lerp(lowest, highest, Numbers.clamp(quality, 0, 1)));
    }
}
