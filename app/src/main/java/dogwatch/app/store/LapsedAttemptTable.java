package dogwatch.app.store;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The attempts that were released because their console fell silent. */
public final class LapsedAttemptTable {
    /** A lapsed attempt and its player. */
    public record Lapsed(String attemptId, String player) {}

    private LapsedAttemptTable() {}

    public static void insert(Handle sql, String storedTaskId, Lapsed lapsed) {
        sql.execute(
                "INSERT INTO lapsed_attempts (attempt_id, task_id, player) VALUES (?, ?, ?)",
                lapsed.attemptId(),
                storedTaskId,
                lapsed.player());
    }

    public static boolean holds(Handle sql, String attemptId) {
        return sql.select("SELECT COUNT(*) FROM lapsed_attempts WHERE attempt_id = ?", attemptId)
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    /** Returns the task's latest lapsed attempt, which supersedes any earlier ones. */
    public static Optional<Lapsed> ofTask(Handle sql, String storedTaskId) {
        return sql.select(
                        "SELECT attempt_id, player FROM lapsed_attempts WHERE task_id = ? ORDER BY number DESC LIMIT 1",
                        storedTaskId)
                .map((row, context) -> new Lapsed(row.getString("attempt_id"), row.getString("player")))
                .findOne();
    }

    /** Deletes the task's lapsed attempts and their journals. */
    public static void forget(Handle sql, String storedTaskId) {
        sql.execute(
                "DELETE FROM attempt_journal WHERE attempt_id IN (SELECT attempt_id FROM lapsed_attempts WHERE task_id = ?)",
                storedTaskId);
        sql.execute("DELETE FROM lapsed_attempts WHERE task_id = ?", storedTaskId);
    }
}
