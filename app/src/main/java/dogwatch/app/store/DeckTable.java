package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The deck and its ledger. */
public final class DeckTable {
    private DeckTable() {}

    public static Optional<DeckState> read(Handle sql) {
        return sql.createQuery("SELECT snapshot FROM deck")
                .mapTo(String.class)
                .findOne()
                .map(Snapshots::readDeck);
    }

    public static void save(Handle sql, OffWatchTransaction deck) {
        sql.execute("MERGE INTO deck KEY (id) VALUES (1, ?)", Snapshots.writeDeck(deck.state()));
        for (LedgerEntry entry : deck.entries()) {
            sql.execute(
                    "INSERT INTO deck_ledger (ship_time, cause, asset, change) VALUES (?, ?, ?, ?)",
                    entry.at(),
                    Keys.of(entry.cause()),
                    Json.treeOf(entry.asset(), LedgerEntry.Asset.class).toString(),
                    entry.change());
        }
    }

    /** Returns the number of the ledger's newest entry, or 0 if it has none. */
    public static long lines(Handle sql) {
        return sql.createQuery("SELECT COALESCE(MAX(number), 0) FROM deck_ledger")
                .mapTo(long.class)
                .one();
    }

    /** Returns the latest ledger entries, newest first. */
    public static List<LedgerEntry> ledger(Handle sql, int count) {
        return sql.select("SELECT ship_time, cause, asset, change FROM deck_ledger ORDER BY number DESC LIMIT ?", count)
                .map((row, context) -> new LedgerEntry(
                        row.getLong("ship_time"),
                        Keys.parse(LedgerEntry.Cause.class, row.getString("cause"))
                                .orElseThrow(),
                        Json.read(row.getString("asset"), LedgerEntry.Asset.class),
                        row.getInt("change")))
                .list();
    }
}
