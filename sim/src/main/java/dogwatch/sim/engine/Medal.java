package dogwatch.sim.engine;

import java.util.Optional;
import java.util.stream.Stream;

/** A medal that a successful practice run earns. */
public enum Medal {
    BRONZE(600),
    SILVER(780),
    GOLD(900);

    private final int score;

    Medal(int score) {
        this.score = score;
    }

    /** Returns the lowest score that earns the medal. */
    public int score() {
        return score;
    }

    public static Optional<Medal> earnedBy(int score) {
        return Stream.of(GOLD, SILVER, BRONZE)
                .filter(medal -> score >= medal.score)
                .findFirst();
    }

    public static Optional<Medal> nextAbove(int score) {
        return Stream.of(values()).filter(medal -> score < medal.score).findFirst();
    }
}
