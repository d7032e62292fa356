package dogwatch.app.store;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** Makes a long history for the bench out of one watch, by copying its rows into the past. */
public final class WatchCopies {
    /** The id of the campaign to which {@link #makeWatches} gives every other watch. */
    public static final String CAMPAIGN = "bench";

    private static final int COPIES_A_TRANSACTION = 50;

    private WatchCopies() {}

    public static void make(Database database, String watchId, int results) {
        int each = database.read(sql -> sql.select("SELECT COUNT(*) FROM minigame_results")
                .mapTo(int.class)
                .one());
        copyMany(database, watchId, results / each);
    }

    /** Adds so many copies of the watch, and makes every other watch a leg of one campaign. */
    public static void makeWatches(Database database, String watchId, int copies) {
        copyMany(database, watchId, copies);
        database.write(sql -> sql.execute("UPDATE watches SET campaign_id = ? WHERE MOD(number, 2) = 0", CAMPAIGN));
    }

    private static void copyMany(Database database, String watchId, int copies) {
        for (int first = 1; first <= copies; first += COPIES_A_TRANSACTION) {
            int from = first;
            database.write(sql -> copy(sql, watchId, from, Math.min(copies, from + COPIES_A_TRANSACTION - 1)));
        }
    }

    private static void copy(Handle sql, String watchId, int from, int to) {
        List<String> statements = List.of("""
                INSERT INTO watches (id, name, by_player, scenario_id, snapshot, won, score)
                SELECT x || '/' || id, name, TRUE, scenario_id, snapshot, won, score FROM watches, SYSTEM_RANGE(:from, :to) WHERE id = :watch
                """, """
                INSERT INTO tasks (id, watch_id, title, description, station, status, minigame_difficulty, on_success,
                  on_failure, on_expire, created_at)
                SELECT x || '/' || id, x || '/' || watch_id, title, description, station, status, minigame_difficulty, on_success,
                  on_failure, on_expire, created_at FROM tasks, SYSTEM_RANGE(:from, :to) WHERE watch_id = :watch
                """, """
                INSERT INTO minigame_results (id, task_id, minigame_type, outcome, score, time_taken, side_effects, modifiers,
                  completed_at, time_taken_ms, difficulty, seed, events, recording, played_by)
                SELECT x || '/' || r.id, x || '/' || task_id, minigame_type, outcome, score, time_taken, side_effects, modifiers,
                  DATEADD(HOUR, -x, r.completed_at), time_taken_ms, difficulty, seed, events, '', played_by
                FROM tasks t JOIN minigame_results r ON t.id = task_id, SYSTEM_RANGE(:from, :to) WHERE watch_id = :watch
                """);
        statements.forEach(statement -> sql.createUpdate(statement)
                .bind("from", from)
                .bind("to", to)
                .bind("watch", watchId)
                .execute());
    }
}
