package dogwatch.sim.ship;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task as its scenario describes it.
 *
 * @param system the one whose damage makes the game harder
 * @param timeLimit seconds until it expires; 0 means never
 */
public record TaskPlan(
        String id,
        String title,
        String description,
        Station station,
        @Nullable SystemId system,
        @Nullable String incidentId,
        int timeLimit,
        @Nullable String minigameId,
        int minigameDifficulty,
        List<Effect> onSuccess,
        List<Effect> onFailure,
        List<Effect> onExpire) {
    private static final int HAND_BASE_SECONDS = 60;
    private static final int HAND_SECONDS_PER_DIFFICULTY = 10;

    public TaskPlan {
        Difficulty.check(minigameDifficulty);
        onSuccess = List.copyOf(onSuccess);
        onFailure = List.copyOf(onFailure);
        onExpire = List.copyOf(onExpire);
    }

    public int secondsByHand() {
        return HAND_BASE_SECONDS + HAND_SECONDS_PER_DIFFICULTY * minigameDifficulty;
    }

    /** The light work, by hand and in no hurry, that finishes off an incident which this task only contained. */
    TaskPlan followUp(Incident incident) {
        return new TaskPlan(
                id + "+" + incident.id(),
                "Finish off: " + incident.name(),
                "Contained, but not yet cleared",
                station,
                system,
                incident.id(),
                0,
                null,
                Difficulty.MIN,
                List.of(new Effect.ResolveIncident(incident.id())),
                List.of(),
                List.of());
    }
}
