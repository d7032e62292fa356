package dogwatch.app.store.logbook;

import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Says when each thing was last played. It reads no snapshot, so the start screen can ask before its menu is up. */
public final class RecentPlay {
    /** The latest single watch of a kind. One with no score is unfinished, unless it comes from the oldest databases. */
    public record LatestWatch(String id, String name, boolean scored, Instant playedAt) {}

    /** One saved campaign. */
    public record PlayedCampaign(String id, boolean hosted, Instant playedAt) {}

    private RecentPlay() {}

    public static Optional<LatestWatch> watch(Handle sql, WatchTable.Kind kind) {
        Instant resumed = SettingsTable.resumedAt(sql, kind).orElse(Instant.EPOCH);
        return sql.select(
                        "SELECT id, name, score IS NOT NULL AS scored, started_at FROM watches"
                                + " WHERE by_player = ? AND hosted = ? AND campaign_id IS NULL"
                                + " ORDER BY by_player, hosted, number DESC LIMIT 1",
                        kind == WatchTable.Kind.SOLO,
                        kind == WatchTable.Kind.HOSTED)
                .map((row, context) -> {
                    Instant started =
                            row.getObject("started_at", OffsetDateTime.class).toInstant();
                    return new LatestWatch(
                            row.getString("id"),
                            row.getString("name"),
                            row.getBoolean("scored"),
                            resumed.isAfter(started) ? resumed : started);
                })
                .findOne();
    }

    public static List<PlayedCampaign> campaigns(Handle sql) {
        return sql.createQuery("SELECT id, hosted, played_at FROM campaigns")
                .map((row, context) -> new PlayedCampaign(
                        row.getString("id"),
                        row.getBoolean("hosted"),
                        row.getObject("played_at", OffsetDateTime.class).toInstant()))
                .list();
    }
}
