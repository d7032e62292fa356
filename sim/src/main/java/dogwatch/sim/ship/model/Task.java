package dogwatch.sim.ship.model;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task that has been raised. Times are milliseconds into the watch.
 *
 * @param id unique within the watch
 * @param work present exactly while the task is active
 * @param credit present once it has ended, unless it was withdrawn or outlasted the watch
 */
@RecordBuilder
public record Task(
        String id,
        TaskPlan plan,
        TaskStatus status,
        long createdAt,
        @Nullable Long expiresAt,
        @Nullable String claimedBy,
        @Nullable Long startedAt,
        @Nullable Long completedAt,
        @Nullable Work work,
        @Nullable Credit credit)
        implements TaskBuilder.With {

    /** How an active task is being done. */
    public sealed interface Work {}

    /**
     * The task's game is being played, with the modifiers as they stood when the attempt began.
     *
     * @param seed 0 in a shared match, whose seed only the host knows
     * @param partners the other players, if the match is shared between consoles
     * @param left the players who have aborted a shared match
     */
    @StoredAs("attempt")
    public record Attempt(
            String id,
            long seed,
            MiniGameContext context,
            boolean byCrew,
            @Nullable List<String> partners,
            @Nullable List<String> left)
            implements Work {
        /** Creates an attempt that is played on one console. */
        public Attempt(String id, long seed, MiniGameContext context, boolean byCrew) {
            this(id, seed, context, byCrew, null, null);
        }

        public boolean hasLeft(String player) {
            return left != null && left.contains(player);
        }

        public boolean shared() {
            return partners != null;
        }

        /** Whether a player's console runs the match, and will send its result. */
        public boolean onAConsole() {
            return !byCrew && !shared();
        }
    }

    /** A crew member is doing it by hand. The finishing time assumes the usual pace, and moves whenever theirs differs. */
    @StoredAs("by_hand")
    public record ByHand(long doneAt) implements Work {}

    /** Someone outside the simulation, such as a player at a prop, has claimed it and will report when it is done. */
    @StoredAs("claimed")
    public record Claimed() implements Work {}

    /** The order's goals have all held on the panels since the given time. */
    @StoredAs("holding")
    public record Holding(long since) implements Work {}

    /**
     * Who is credited or blamed for how a task ended, its points, and the game that decided it, if one did.
     *
     * @param partners the other players, if the game was shared between consoles
     */
    public record Credit(
            String to,
            int points,
            @Nullable Played game,
            @Nullable List<String> partners) {
        public Credit(String to, int points, @Nullable Played game) {
            this(to, points, game, null);
        }

        /** Returns one player's part of the points. Partners share them equally, and the first takes what is left over. */
        public int shareOf(String name) {
            int players = everyone().size();
            return points / players + (name.equals(to) ? points % players : 0);
        }

        public List<String> everyone() {
            return Stream.concat(Stream.of(to), Stream.ofNullable(partners).flatMap(List::stream))
                    .toList();
        }
    }

    /** A finished attempt. */
    public record Played(String attemptId, String minigameType, Outcome outcome, int score, long millis) {}

    public static Task raised(String id, TaskPlan plan, long now) {
        Long expiresAt = plan.timeLimit() == 0 ? null : now + ShipTime.millis(plan.timeLimit());
        return new Task(id, plan, TaskStatus.PENDING, now, expiresAt, null, null, null, null, null);
    }

    public boolean open() {
        return status == TaskStatus.PENDING || status == TaskStatus.ACTIVE;
    }

    /** Whether the task ended with nobody credited or blamed. */
    public boolean withdrawn() {
        return !open() && credit == null;
    }

    /** Whether the task keeps the station busy: it is open, involves the station and is not being done by hand. */
    public boolean occupies(Station station) {
        return open() && plan.concerns(station) && !(work instanceof ByHand);
    }

    public boolean overdue(long now) {
        return expiresAt != null && expiresAt <= now;
    }

    public Optional<Attempt> attempt() {
        return work instanceof Attempt attempt ? Optional.of(attempt) : Optional.empty();
    }

    public Task taken(String by, long now, Work how) {
        return new Task(id, plan, TaskStatus.ACTIVE, createdAt, expiresAt, by, now, null, how, null);
    }

    public Task released() {
        return new Task(id, plan, TaskStatus.PENDING, createdAt, expiresAt, null, null, null, null, null);
    }

    public Task ended(TaskStatus how, long now, @Nullable Credit earned) {
        return new Task(id, plan, how, createdAt, expiresAt, claimedBy, startedAt, now, null, earned);
    }
}
