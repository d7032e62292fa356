package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Numbers;
import java.util.List;
import java.util.stream.Stream;

/** A bot's estimate of how often an opponent does something, weighted towards their recent moves. */
final class HabitEstimate {
    private static final double LEARNING = 0.25;

    private double share;

    HabitEstimate(double first) {
        share = first;
    }

    /** Creates one estimate for each number of fakes that may come before a move. */
    static List<HabitEstimate> byFakes(double first) {
        return Stream.generate(() -> new HabitEstimate(first))
                .limit(Possession.MOST_FAKES + 1)
                .toList();
    }

    void learn(boolean did) {
        share = Numbers.lerp(share, did ? 1 : 0, LEARNING);
    }

    double share() {
        return share;
    }
}
