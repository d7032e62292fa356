package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Numbers;
import java.util.List;

/** One athlete's skills when not demoralised. */
public record Ratings(int move, int pass, int range, int close, int steal, int block) {
    public static final int BEST = 6;

    public Ratings {
        for (int rating : List.of(move, pass, range, close, steal, block)) {
            Numbers.require("a rating", rating, 1, BEST);
        }
    }

    public int of(Talent talent) {
        return switch (talent) {
            case MOVE -> move;
            case PASS -> pass;
            case RANGE -> range;
            case CLOSE -> close;
            case STEAL -> steal;
            case BLOCK -> block;
        };
    }
}
