package dogwatch.app.http.wire;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that the API takes. A field that is nullable may be left out. */
public final class Requests {
    private Requests() {}

    /** Trades a join code for a token. The version is that of a console; a script leaves it out. */
    public record Join(
            @Nullable String code,
            @Nullable String name,
            @Nullable String version) {}

    /** Names the acting player, for when no token does. */
    public record Acting(@Nullable String player) {}

    /** A task as a scenario file has it, where outcomes and conditions are described. It needs an id or a title. */
    public record NewTask(
            @Nullable String id,
            @Nullable String title,
            @Nullable String description,
            @Nullable Station station,
            @Nullable SystemId system,
            @Nullable Compartment room,
            @Nullable String incidentId,
            @Nullable Integer timeLimit,
            @Nullable String minigameId,
            @Nullable Integer minigameDifficulty,
            @Nullable List<JsonNode> onSuccess,
            @Nullable List<JsonNode> onFailure,
            @Nullable List<JsonNode> onExpire,
            @Nullable List<JsonNode> order,
            @Nullable Integer hold,
            @Nullable Boolean returns,
            @Nullable Boolean lesson,
            @Nullable Boolean forCrew) {}

    /** Ends a task without a game. The outcome defaults to success. */
    public record Completion(
            @Nullable Outcome outcome, @Nullable String player) {}

    /** A game's result: either a recording, or an outcome and a time in seconds. */
    public record GameResult(
            @Nullable Outcome outcome,
            @Nullable Integer score,
            @Nullable Double timeTaken,
            @Nullable List<ReportedEffect> sideEffects,
            @Nullable JsonNode recording,
            @Nullable String attemptId) {}

    /** A side effect of a reported result. The value is a number, or a string that holds one. */
    public record ReportedEffect(
            SideEffect.Type type,
            @Nullable String target,
            JsonNode value,
            @Nullable String description) {}

    /** Begins a new watch. The scenario is the id of a built-in one, or the JSON object of a scenario file. */
    public record NewWatch(
            JsonNode scenario,
            @Nullable Long seed,
            @Nullable WatchDifficulty difficulty,
            @Nullable Boolean paused) {}

    /** The header and moves of an open attempt, and the number of ticks that it has run for. */
    public record Journal(String lines, int ticks) {
        public static Journal of(Game<?, ?, ?> game, Recording<?, ?> soFar) {
            return new Journal(
                    RecordingWriter.header(soFar.setup()) + RecordingWriter.entries(game, soFar, 0), soFar.ticks());
        }
    }
}
