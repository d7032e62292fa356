package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Numbers;
import java.util.List;
import java.util.stream.Stream;

/** A bot's sense of how often an opponent does something, which follows what they have done of late. */
final class HabitEstimate {
    private static final double LEARNING = 0.25;

    private double share;

    HabitEstimate(double first) {
        share = first;
    }

    /** One for each number of fakes that may have gone before a move. */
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
