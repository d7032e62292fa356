package dogwatch.app.store;

import dogwatch.app.format.ResultExport;
import dogwatch.sim.contract.Keys;
import java.io.Writer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Reads results for export, under the names that their columns have in the tables. */
public final class ExportQuery {
    private enum Kind {
        TEXT,
        WHOLE,
        NESTED,
        FLAG,
        TIME
    }

    private enum Column {
        ID(Kind.TEXT),
        TASK_ID(Kind.TEXT),
        MINIGAME_TYPE(Kind.TEXT),
        OUTCOME(Kind.TEXT),
        SCORE(Kind.WHOLE),
        TIME_TAKEN(Kind.WHOLE),
        SIDE_EFFECTS(Kind.NESTED),
        MODIFIERS(Kind.NESTED),
        COMPLETED_AT(Kind.TIME),
        TIME_TAKEN_MS(Kind.WHOLE),
        DIFFICULTY(Kind.WHOLE),
        SEED(Kind.WHOLE),
        PLAYED_BY(Kind.TEXT),
        TITLE(Kind.TEXT),
        WATCH_ID(Kind.TEXT),
        WATCH_NAME(Kind.TEXT),
        VERIFIED(Kind.FLAG),
        SPEED(Kind.WHOLE);

        private final Kind kind;

        Column(Kind kind) {
            this.kind = kind;
        }
    }

    private static final String SHARED =
            "r.id, minigame_type, outcome, r.score, time_taken, side_effects, modifiers, r.completed_at, time_taken_ms, difficulty, seed";

    private static final String OF_TASKS =
            "SELECT " + SHARED + ", task_id, played_by, title, watch_id, w.name AS watch_name, verified, r.speed"
                    + " FROM minigame_results r JOIN tasks t ON t.id = task_id JOIN watches w ON w.id = watch_id";

    private static final String OF_PRACTICE =
            "SELECT " + SHARED + ", NULL, NULL, NULL, NULL, NULL, TRUE, speed FROM practice_results r";

    private static final String OF_VISITS = "SELECT " + SHARED
            + ", NULL, NULLIF(played_by, ''), 'Off watch', NULL, NULL, TRUE, speed FROM deck_results r";

    private ExportQuery() {}

    /** Writes one watch's results, or if {@code watchId} is null, all results, including practice and the deck. */
    public static void write(Handle sql, @Nullable String watchId, ResultExport.Format format, Writer out) {
        Query query = watchId == null
                ? sql.select(OF_TASKS + " UNION ALL " + OF_PRACTICE + " UNION ALL " + OF_VISITS
                        + " ORDER BY completed_at, id")
                : sql.select(OF_TASKS + " WHERE watch_id = ? ORDER BY r.completed_at, r.id", watchId);
        query.map((row, context) -> cells(row))
                .useIterator(rows -> ResultExport.write(format, Keys.all(Column.class), () -> rows, out));
    }

    /** Writes all the results of a data folder that no session has open. */
    public static void writeAll(DataFolder folder, ResultExport.Format format, Writer out) {
        ReadOnlyDatabase.read(folder, sql -> write(sql, null, format, out));
    }

    /** Writes what an empty database would give. */
    public static void writeNoResults(ResultExport.Format format, Writer out) {
        ResultExport.write(format, Keys.all(Column.class), List.of(), out);
    }

    private static List<ResultExport.Cell> cells(ResultSet row) throws SQLException {
        List<ResultExport.Cell> cells = new ArrayList<>();
        for (Column column : Column.values()) {
            String name = Keys.of(column);
            cells.add(
                    switch (column.kind) {
                        case TEXT -> new ResultExport.Text(row.getString(name));
                        case WHOLE -> new ResultExport.Whole(row.getLong(name));
                        case NESTED -> new ResultExport.Nested(row.getString(name));
                        case FLAG -> new ResultExport.Nested(Boolean.toString(row.getBoolean(name)));
                        case TIME ->
                            new ResultExport.Text(row.getObject(name, OffsetDateTime.class)
                                    .toInstant()
                                    .toString());
                    });
        }
        return cells;
    }
}
