package dogwatch.sim.ship;

import dogwatch.sim.contract.Station;
import org.jspecify.annotations.Nullable;

/**
 * One station: who holds it, and how its watch has gone.
 *
 * @param player absent while the AI crew hold it
 * @param opensAt when a player may first take it, and the director first gives it work
 * @param failures how many tasks in a row have gone wrong
 * @param playedMillis time spent in games
 * @param busyAt when it last had something to answer
 * @param lastGame the game of the last task that it was given
 */
public record Post(
        Station station,
        @Nullable String player,
        long opensAt,
        int failures,
        long playedMillis,
        long busyAt,
        long longestIdleMillis,
        @Nullable String lastGame) {
    private static final int STRUGGLING_AFTER = 2;

    public static Post opening(Station station, long at) {
        return new Post(station, null, at, 0, 0, at, 0, null);
    }

    public boolean open(long now) {
        return now >= opensAt;
    }

    public String holder() {
        return player == null ? CrewMember.of(station).name() : player;
    }

    public boolean struggling() {
        return failures >= STRUGGLING_AFTER;
    }

    public Post withPlayer(@Nullable String next) {
        return new Post(station, next, opensAt, failures, playedMillis, busyAt, longestIdleMillis, lastGame);
    }

    public Post withFailures(int next) {
        return new Post(station, player, opensAt, next, playedMillis, busyAt, longestIdleMillis, lastGame);
    }

    public Post withPlayedMillis(long next) {
        return new Post(station, player, opensAt, failures, next, busyAt, longestIdleMillis, lastGame);
    }

    public Post withBusyAt(long next) {
        return new Post(station, player, opensAt, failures, playedMillis, next, longestIdleMillis, lastGame);
    }

    public Post withLongestIdleMillis(long next) {
        return new Post(station, player, opensAt, failures, playedMillis, busyAt, next, lastGame);
    }

    public Post withLastGame(@Nullable String next) {
        return new Post(station, player, opensAt, failures, playedMillis, busyAt, longestIdleMillis, next);
    }
}
