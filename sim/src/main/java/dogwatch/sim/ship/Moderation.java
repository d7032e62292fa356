package dogwatch.sim.ship;

import java.util.List;

/**
 * What the game master has set.
 *
 * @param disabledGames the types of the games that are off for this watch
 */
public record Moderation(boolean paused, List<Offset> offsets, List<String> disabledGames) {
    public static final int MOST_OFFSET = 2;
    public static final Moderation NONE = new Moderation(false, List.of(), List.of());

    /** So many steps of difficulty, on every game that the player opens. */
    public record Offset(String player, int steps) {}

    public Moderation {
        offsets = List.copyOf(offsets);
        disabledGames = List.copyOf(disabledGames);
    }

    public int offsetOf(String player) {
        return offsets.stream()
                .filter(offset -> offset.player().equals(player))
                .mapToInt(Offset::steps)
                .sum();
    }

    public Moderation withPaused(boolean next) {
        return new Moderation(next, offsets, disabledGames);
    }

    public Moderation withOffsets(List<Offset> next) {
        return new Moderation(paused, next, disabledGames);
    }

    public Moderation withDisabledGames(List<String> next) {
        return new Moderation(paused, offsets, next);
    }
}
