package dogwatch.sim.ship.model;

import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.scenario.Objective;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far the watch has come.
 *
 * @param distance kilometres travelled
 * @param incidents how many live incidents have been started
 * @param finished whether the scenario has ended the watch before its time is up
 * @param settled the objectives that are decided
 * @param damage the health that the systems have lost in all
 * @param choices the decisions that have been made, oldest first
 */
@RecordBuilder
public record WatchProgress(
        @SkippedByUndo double distance,
        @SkippedByUndo int incidents,
        boolean finished,
        @SkippedByUndo List<Settled> settled,
        Timeline timeline,
        double damage,
        @SkippedByUndo List<Choice> choices)
        implements WatchProgressBuilder.With {
    public static final WatchProgress START = new WatchProgress(0, 0, false, List.of(), Timeline.EMPTY, 0, List.of());

    /** One decided objective. */
    public record Settled(String objectiveId, boolean met, long at) {}

    /** One decision that was made. {@code by} is null if nobody answered, or if the consoles voted. */
    public record Choice(
            String decisionId, String option, @Nullable String by, long at) {}

    public WatchProgress {
        settled = List.copyOf(settled);
        choices = List.copyOf(choices);
    }

    /** Returns how the objective was decided, or empty while it is undecided. */
    public Optional<Settled> of(Objective objective) {
        return settled.stream()
                .filter(one -> one.objectiveId().equals(objective.id()))
                .findFirst();
    }

    public boolean met(Objective objective) {
        return of(objective).filter(Settled::met).isPresent();
    }
}
