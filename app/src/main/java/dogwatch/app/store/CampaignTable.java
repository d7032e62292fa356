package dogwatch.app.store;

import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.campaign.model.Campaign;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** The table {@code campaigns}. */
public final class CampaignTable {
    private static final String SELECT = "SELECT id, snapshot, hosted, played_at FROM campaigns";

    /**
     * One saved campaign.
     *
     * @param hosted whether it was last played on a shared ship
     */
    public record Row(String id, Campaign campaign, boolean hosted, Instant playedAt) {}

    /** A campaign's id and name. */
    public record Named(String id, String name) {}

    private CampaignTable() {}

    public static void insert(Handle sql, String id, Campaign campaign) {
        sql.execute(
                "INSERT INTO campaigns (id, name, snapshot) VALUES (?, ?, ?)",
                id,
                campaign.name(),
                Snapshots.writeCampaign(campaign));
    }

    public static void update(Handle sql, String id, Campaign campaign) {
        sql.execute(
                "UPDATE campaigns SET snapshot = ?, played_at = CURRENT_TIMESTAMP WHERE id = ?",
                Snapshots.writeCampaign(campaign),
                id);
    }

    public static void noteOpened(Handle sql, String id, boolean hosted) {
        sql.execute("UPDATE campaigns SET hosted = ?, played_at = CURRENT_TIMESTAMP WHERE id = ?", hosted, id);
    }

    /** Deletes a campaign and its deck. Its legs stay in the logbook. */
    public static void delete(Handle sql, String id) {
        sql.execute("DELETE FROM deck_ledger WHERE campaign_id = ?", id);
        sql.execute("DELETE FROM attempt_journal WHERE attempt_id LIKE ?", DeckTable.activityPrefix(id) + "%");
        sql.execute("DELETE FROM campaigns WHERE id = ?", id);
    }

    public static Optional<Row> read(Handle sql, String id) {
        return sql.select(SELECT + " WHERE id = ?", id).map(CampaignTable::row).findOne();
    }

    /** Returns every campaign's id and name, with the one that was played last first. It works even if a campaign is damaged. */
    public static List<Named> names(Handle sql) {
        return sql.select("SELECT id, name FROM campaigns ORDER BY played_at DESC, name")
                .map((row, context) -> new Named(row.getString("id"), row.getString("name")))
                .list();
    }

    private static Row row(ResultSet row, StatementContext context) throws SQLException {
        return new Row(
                row.getString("id"),
                Snapshots.readCampaign(row.getString("snapshot")),
                row.getBoolean("hosted"),
                row.getObject("played_at", OffsetDateTime.class).toInstant());
    }
}
