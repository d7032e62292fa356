package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.ship.model.ShipEvent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

/** The tables {@code minigame_results}, {@code practice_results} and {@code deck_results}. */
public final class ResultTables {
    private static final String COLUMNS =
            "minigame_type, outcome, score, time_taken, side_effects, modifiers, time_taken_ms, difficulty, seed, speed";
    private static final String VALUES =
            ":type, :outcome, :score, :seconds, :sideEffects, :modifiers, :millis, :difficulty, :seed, :speed";
    private static final String OF_TASKS = "SELECT id, " + COLUMNS
            + ", completed_at, task_id, verified, events, (SELECT title FROM tasks WHERE tasks.id = task_id)  AS title,"
            + " played_by FROM minigame_results";
    private static final String OF_PRACTICE = "SELECT id, " + COLUMNS
            + ", completed_at, NULL AS task_id, TRUE AS verified, '[]' AS events, NULL AS title, NULL AS played_by FROM practice_results";

    private static final String OF_VISITS = "SELECT id, " + COLUMNS
            + ", completed_at, NULL AS task_id, TRUE AS verified, '[]' AS events, NULL AS title, played_by FROM deck_results";

    /** Which results to list. */
    public enum Source {
        ALL,
        WATCH,
        DECK,
        PRACTICE
    }

    /** A finished match as it is stored. One with no recording is marked as not verified. */
    public record Finished(
            String id,
            Setup<?> setup,
            MiniGameResult result,
            @Nullable String recording) {}

    /** The best score at one game and difficulty. */
    public record Best(String minigameType, int difficulty, int score) {}

    private ResultTables() {}

    public static void insertForTask(
            Handle sql, Finished match, String storedTaskId, String playedBy, List<ShipEvent> events) {
        bound(
                        sql.createUpdate(
                                "INSERT INTO minigame_results (id, recording, task_id, played_by, verified, events, "
                                        + COLUMNS + ") VALUES (:id, :recording, :task, :playedBy, :verified, :events, "
                                        + VALUES + ")"),
                        match)
                .bind("task", storedTaskId)
                .bind("playedBy", playedBy)
                .bind("verified", match.recording() != null)
                .bind("events", Json.writeList(events, ShipEvent.class))
                .execute();
    }

    /** Stores a practice run. Storing the same run again changes nothing. */
    public static void insertForPractice(Handle sql, Finished match) {
        bound(
                        sql.createUpdate("MERGE INTO practice_results (id, recording, " + COLUMNS
                                + ") KEY (id) VALUES (:id, :recording, " + VALUES + ")"),
                        match)
                .execute();
    }

    public static void insertForVisit(Handle sql, Finished match, String playedBy, Receipt receipt) {
        bound(
                        sql.createUpdate("INSERT INTO deck_results (id, recording, played_by, receipt, " + COLUMNS
                                + ") VALUES (:id, :recording, :playedBy, :receipt, " + VALUES + ")"),
                        match)
                .bind("playedBy", playedBy)
                .bind("receipt", Json.write(receipt))
                .execute();
    }

    /** Returns an off-watch activity's receipt, or empty if it has not been settled. */
    public static Optional<Receipt> receipt(Handle sql, String id) {
        return sql.select("SELECT receipt FROM deck_results WHERE id = ?", id)
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, Receipt.class));
    }

    private static Update bound(Update update, Finished match) {
        MiniGameContext context = match.setup().context();
        MiniGameResult result = match.result();
        return update.bind("id", match.id())
                .bind("recording", match.recording())
                .bind("type", context.minigameType())
                .bind("outcome", Keys.of(result.outcome()))
                .bind("score", result.score())
                .bind("seconds", result.timeTaken())
                .bind("sideEffects", Json.write(result.sideEffects()))
                .bind("modifiers", Json.writeInWords(context.modifiers()))
                .bind("millis", result.timeTakenMillis())
                .bind("difficulty", context.difficulty())
                .bind("seed", match.setup().seed())
                .bind("speed", match.setup().speed());
    }

    public static Optional<StoredResult> ofAttempt(Handle sql, String attemptId) {
        return sql.select(OF_TASKS + " WHERE id = ?", attemptId)
                .map(ResultTables::row)
                .findOne();
    }

    public static Optional<StoredResult> latestOfTask(Handle sql, String storedTaskId) {
        return sql.select(OF_TASKS + " WHERE task_id = ? ORDER BY completed_at DESC LIMIT 1", storedTaskId)
                .map(ResultTables::row)
                .findOne();
    }

    public static Optional<String> recording(Handle sql, String id) {
        return sql.select(
                        "SELECT recording FROM minigame_results WHERE id = ? AND verified UNION ALL SELECT recording FROM practice_results WHERE id = ?"
                                + " UNION ALL SELECT recording FROM deck_results WHERE id = ?",
                        id,
                        id,
                        id)
                .mapTo(String.class)
                .findFirst();
    }

    /**
     * Returns a page of results, newest first. Each table is limited before merging, so a long history is no slower.
     */
    public static List<StoredResult> page(Handle sql, Source source, int skip, int count) {
        List<String> queries = switch (source) {
            case ALL -> List.of(OF_TASKS, OF_VISITS, OF_PRACTICE);
            case DECK -> List.of(OF_VISITS);
            case WATCH -> List.of(OF_TASKS);
            case PRACTICE -> List.of(OF_PRACTICE);
        };
        return queries.stream()
                .flatMap(query -> sql
                        .select(query + " ORDER BY completed_at DESC LIMIT ?", skip + count)
                        .map(ResultTables::row)
                        .list()
                        .stream())
                .sorted(Comparator.comparing(StoredResult::completedAt).reversed())
                .skip(skip)
                .limit(count)
                .toList();
    }

    private static StoredResult row(ResultSet row, StatementContext context) throws SQLException {
        MiniGameResult result = new MiniGameResult(
                Keys.parse(Outcome.class, row.getString("outcome")).orElseThrow(),
                row.getInt("score"),
                row.getLong("time_taken_ms"),
                Json.readList(row.getString("side_effects"), SideEffect.class));
        return new StoredResult(
                row.getString("id"),
                row.getString("task_id"),
                row.getString("title"),
                row.getString("played_by"),
                row.getString("minigame_type"),
                row.getInt("difficulty"),
                row.getLong("seed"),
                result,
                Json.readList(row.getString("modifiers"), Modifier.class),
                Json.readList(row.getString("events"), ShipEvent.class),
                row.getObject("completed_at", OffsetDateTime.class).toInstant(),
                row.getBoolean("verified"),
                row.getInt("speed"));
    }
}
