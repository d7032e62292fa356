package dogwatch.sim.ship.model;

import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.scenario.TaskPlan;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * The director's state.
 *
 * @param nextCrisisAt the earliest time for its next incident
 * @param calmUntil the time before which it starts nothing
 * @param postureHeldUntil the time before which the captain will not lower a posture that the scenario or the game
 *     master set
 * @param backlog tasks that wait for room, or for their time to come back
 * @param capsReached the keys of the notes about limits that have been logged
 * @param used the ids of the routine orders, calls and remarks that have come, so that none comes twice,
 *     and an entry for each game that was dealt
 * @param lastChoiceAt when Command last had a new fork or an open call
 * @param longestWithoutChoice the most milliseconds that Command has gone without one
 */
@RecordBuilder
public record Pacing(
        long nextCrisisAt,
        long calmUntil,
        long postureHeldUntil,
        @SkippedByUndo List<Waiting> backlog,
        @SkippedByUndo List<String> capsReached,
        @SkippedByUndo List<String> used,
        @SkippedByUndo long lastChoiceAt,
        @SkippedByUndo long longestWithoutChoice)
        implements PacingBuilder.With {
    public static final Pacing START = new Pacing(0, 0, 0, List.of(), List.of(), List.of(), 0, 0);

    /** A task that is not yet raised. */
    public record Waiting(TaskPlan plan, long notBefore) {}

    public Pacing {
        backlog = List.copyOf(backlog);
        capsReached = List.copyOf(capsReached);
        used = List.copyOf(used);
    }
}
