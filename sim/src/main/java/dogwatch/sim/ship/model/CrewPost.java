package dogwatch.sim.ship.model;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One station: who holds it, and how its watch has gone.
 *
 * @param player null while the AI crew hold it
 * @param opensAt when a player may first take it, and the director first gives it work
 * @param relief the share of stress that meals take off its player, as the host last reported it
 * @param failures how many tasks in a row have gone wrong
 * @param playedMillis time spent in games
 * @param busyAt when it last had a task to deal with
 * @param lastGame the game of the last task that it was given
 * @param handovers oldest first, as far back as any open task goes; null in a ship that was stored without them
 */
@RecordBuilder
public record CrewPost(
        Station station,
        @Nullable String player,
        double relief,
        long opensAt,
        int failures,
        long playedMillis,
        long busyAt,
        long longestIdleMillis,
        @Nullable String lastGame,
        @Nullable List<Handover> handovers)
        implements CrewPostBuilder.With {
    private static final int STRUGGLING_AFTER = 2;

    /** Records who gave up the station, and when. */
    public record Handover(String from, long at) {}

    public CrewPost {
        handovers = handovers == null ? List.of() : List.copyOf(handovers);
    }

    @Override
    public List<Handover> handovers() {
        return requireNonNull(handovers);
    }

    public static CrewPost opening(Station station, long at) {
        return new CrewPost(station, null, 0, at, 0, 0, at, 0, null, List.of());
    }

    public boolean open(long now) {
        return now >= opensAt;
    }

    public String holder() {
        return player == null ? station.crewName() : player;
    }

    public boolean struggling() {
        return failures >= STRUGGLING_AFTER;
    }

    /** Returns whoever held the station for longest between the two times. A tie goes to the earlier holder. */
    public String mainHolder(long from, long until) {
        Map<String, Long> held = new LinkedHashMap<>();
        long start = from;
        for (Handover handover : handovers()) {
            if (handover.at() > start) {
                held.merge(handover.from(), handover.at() - start, Long::sum);
                start = handover.at();
            }
        }
        held.merge(holder(), until - start, Long::sum);
        return Collections.max(held.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Returns this post handed to a player, or to the AI crew if the player is null. */
    public CrewPost handedTo(@Nullable String next, ShipState ship) {
        long oldestTask =
                ship.openTasks().stream().mapToLong(Task::createdAt).min().orElse(ship.now());
        List<Handover> kept = Lists.without(handovers(), handover -> handover.at() <= oldestTask);
        // Leave out a holder who had the station for no time at all, since nothing can be blamed on them.
        if (kept.stream().noneMatch(handover -> handover.at() == ship.now())) {
            kept = Lists.plus(kept, new Handover(holder(), ship.now()));
        }
        return new CrewPost(
                station, next, 0, opensAt, failures, playedMillis, busyAt, longestIdleMillis, lastGame, kept);
    }
}
