package dogwatch.sim.ship;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The components of a {@link TaskPlan}, loose for as long as it takes to change one. */
final class PlanCopy {
    String id;
    String title;
    String description;
    Station station;

    @Nullable
    SystemId system;

    @Nullable
    String incidentId;

    int timeLimit;

    @Nullable
    String minigameId;

    int minigameDifficulty;
    List<Effect> onSuccess;
    List<Effect> onFailure;
    List<Effect> onExpire;
    Terms terms;

    private PlanCopy(TaskPlan from) {
        id = from.id();
        title = from.title();
        description = from.description();
        station = from.station();
        system = from.system();
        incidentId = from.incidentId();
        timeLimit = from.timeLimit();
        minigameId = from.minigameId();
        minigameDifficulty = from.minigameDifficulty();
        onSuccess = from.onSuccess();
        onFailure = from.onFailure();
        onExpire = from.onExpire();
        terms = from.terms();
    }

    static TaskPlan of(TaskPlan from, Consumer<PlanCopy> change) {
        PlanCopy copy = new PlanCopy(from);
        change.accept(copy);
        return copy.fixed();
    }

    private TaskPlan fixed() {
        return new TaskPlan(
                id,
                title,
                description,
                station,
                system,
                incidentId,
                timeLimit,
                minigameId,
                minigameDifficulty,
                onSuccess,
                onFailure,
                onExpire,
                terms);
    }
}
