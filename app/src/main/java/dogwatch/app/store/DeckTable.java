package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The decks and their ledgers. Each campaign has one, and a campaign id of null means that of the single watches. */
public final class DeckTable {
    private DeckTable() {}

    public static Optional<DeckState> read(Handle sql, @Nullable String campaignId) {
        return (campaignId == null
                        ? sql.select("SELECT snapshot FROM deck")
                        : sql.select("SELECT deck FROM campaigns WHERE id = ? AND deck IS NOT NULL", campaignId))
                .mapTo(String.class)
                .findOne()
                .map(Snapshots::readDeck);
    }

    public static void save(Handle sql, @Nullable String campaignId, DeckState deck, List<LedgerEntry> newEntries) {
        if (campaignId == null) {
            sql.execute("MERGE INTO deck KEY (id) VALUES (1, ?)", Snapshots.writeDeck(deck));
        } else {
            sql.execute("UPDATE campaigns SET deck = ? WHERE id = ?", Snapshots.writeDeck(deck), campaignId);
        }
        for (LedgerEntry entry : newEntries) {
            sql.execute(
                    "INSERT INTO deck_ledger (campaign_id, ship_time, cause, asset, change) VALUES (?, ?, ?, ?, ?)",
                    campaignId,
                    entry.at(),
                    Keys.of(entry.cause()),
                    Json.treeOf(entry.asset(), LedgerEntry.Asset.class).toString(),
                    entry.change());
        }
    }

    /** Returns the id under which a game on that deck keeps its journal and its result. */
    public static String activityId(@Nullable String campaignId, int activity) {
        return activityPrefix(campaignId) + activity;
    }

    static String activityPrefix(@Nullable String campaignId) {
        return campaignId == null ? "deck:" : "deck:" + campaignId + ":";
    }

    /** Returns the number of the newest entry in any ledger, or 0 if there is none. */
    public static long lines(Handle sql) {
        return sql.createQuery("SELECT COALESCE(MAX(number), 0) FROM deck_ledger")
                .mapTo(long.class)
                .one();
    }

    /** Returns the latest ledger entries, newest first. */
    public static List<LedgerEntry> ledger(Handle sql, @Nullable String campaignId, int count) {
        return sql.select(
                        "SELECT ship_time, cause, asset, change FROM deck_ledger WHERE campaign_id IS NOT DISTINCT FROM ? ORDER BY campaign_id, number DESC LIMIT ?",
                        campaignId,
                        count)
                .map((row, context) -> new LedgerEntry(
                        row.getLong("ship_time"),
                        Keys.parse(LedgerEntry.Cause.class, row.getString("cause"))
                                .orElseThrow(),
                        Json.read(row.getString("asset"), LedgerEntry.Asset.class),
                        row.getInt("change")))
                .list();
    }
}
