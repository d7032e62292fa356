package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.deck.life.Books;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Entry;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The deck and its ledger. */
public final class DeckTable {
    private DeckTable() {}

    public static Optional<DeckLife> read(Handle sql) {
        return sql.createQuery("SELECT snapshot FROM deck")
                .mapTo(String.class)
                .findOne()
                .map(Snapshots::readDeck);
    }

    public static void save(Handle sql, Books books) {
        sql.execute("MERGE INTO deck KEY (id) VALUES (1, ?)", Snapshots.writeDeck(books.life()));
        for (Entry entry : books.entries()) {
            sql.execute(
                    "INSERT INTO deck_ledger (ship_time, cause, asset, change) VALUES (?, ?, ?, ?)",
                    entry.at(),
                    Keys.of(entry.cause()),
                    Json.treeOf(entry.asset(), Entry.Asset.class).toString(),
                    entry.change());
        }
    }

    /** The number of the ledger's newest line. */
    public static long lines(Handle sql) {
        return sql.createQuery("SELECT COALESCE(MAX(number), 0) FROM deck_ledger")
                .mapTo(long.class)
                .one();
    }

    /** Newest first. */
    public static List<Entry> ledger(Handle sql, int count) {
        return sql.select("SELECT ship_time, cause, asset, change FROM deck_ledger ORDER BY number DESC LIMIT ?", count)
                .map((row, context) -> new Entry(
                        row.getLong("ship_time"),
                        Keys.parse(Entry.Cause.class, row.getString("cause")).orElseThrow(),
                        Json.read(row.getString("asset"), Entry.Asset.class),
                        row.getInt("change")))
                .list();
    }
}
