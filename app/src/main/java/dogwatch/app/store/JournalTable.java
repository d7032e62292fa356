package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import java.util.List;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The moves of open attempts, appended as they are played, from which an attempt resumes. */
public final class JournalTable {
    /** The header and entries so far, and how far the match had run. */
    public record Journal(String lines, int ticks) {
        public RecordedMatch<?, ?, ?> recorded(GameRegistry games) {
            return RecordingReader.readOpen(lines, ticks, games);
        }
    }

    private JournalTable() {}

    public static void open(Handle sql, String attemptId, Setup<?> setup) {
        insert(sql, attemptId, 0, 0, RecordingWriter.header(setup));
    }

    /** Appends the entries that are not yet stored. It does nothing once the attempt is closed. */
    public static void append(Handle sql, String attemptId, Game<?, ?, ?> game, Recording<?, ?> soFar) {
        sql.select("SELECT entries FROM attempt_journal WHERE attempt_id = ? ORDER BY piece DESC LIMIT 1", attemptId)
                .mapTo(int.class)
                .findOne()
                .filter(written -> written <= soFar.entries().size())
                .ifPresent(written -> insert(
                        sql,
                        attemptId,
                        soFar.ticks(),
                        soFar.entries().size(),
                        RecordingWriter.entries(game, soFar, written)));
    }

    public static Journal read(Handle sql, String attemptId) {
        List<Journal> pieces = sql.select(
                        "SELECT lines, ticks FROM attempt_journal WHERE attempt_id = ? ORDER BY piece", attemptId)
                .map((row, context) -> new Journal(row.getString("lines"), row.getInt("ticks")))
                .list();
        return new Journal(
                pieces.stream().map(Journal::lines).collect(Collectors.joining()),
                pieces.stream().mapToInt(Journal::ticks).max().orElse(0));
    }

    /** Returns the setup that the attempt was issued with. */
    public static Setup<?> setup(Handle sql, String attemptId, GameRegistry games) {
        String header = sql.select(
                        "SELECT lines FROM attempt_journal WHERE attempt_id = ? ORDER BY piece LIMIT 1", attemptId)
                .mapTo(String.class)
                .findOne()
                .orElse("");
        return RecordingReader.setupOf(header, ErrorText.say("recording.saved_attempt"), games);
    }

    public static void close(Handle sql, String attemptId) {
        sql.execute("DELETE FROM attempt_journal WHERE attempt_id = ?", attemptId);
    }

    static void insert(Handle sql, String attemptId, int ticks, int entries, String lines) {
        sql.execute(
                "INSERT INTO attempt_journal (attempt_id, ticks, entries, lines) VALUES (?, ?, ?, ?)",
                attemptId,
                ticks,
                entries,
                lines);
    }
}
