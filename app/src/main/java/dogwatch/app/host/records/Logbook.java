package dogwatch.app.host.records;

import dogwatch.app.host.HostThread;
import dogwatch.app.store.Database;
import dogwatch.app.store.WatchTable;
import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.store.logbook.LogbookFilter;
import dogwatch.app.store.logbook.LogbookQuery;
import dogwatch.sim.ship.model.ShipState;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Looks up the watches that players have finished. */
public final class Logbook {
    private final HostThread hostThread;
    private final Database database;

    @Inject
    Logbook(HostThread hostThread, Database database) {
        this.hostThread = hostThread;
        this.database = database;
    }

    /** Returns up to that many watches, newest first, starting after the given one. */
    public CompletableFuture<List<LogbookEntry>> page(LogbookFilter filter, @Nullable LogbookEntry after, int count) {
        return hostThread.ask(() -> database.read(sql -> LogbookQuery.page(sql, filter, after, count)));
    }

    public CompletableFuture<List<LogbookFilter.OneCampaign>> campaigns() {
        return hostThread.ask(() -> database.read(LogbookQuery::campaigns));
    }

    /** Returns the ship as that watch left it. */
    public CompletableFuture<ShipState> ship(LogbookEntry entry) {
        return hostThread.ask(() -> database.read(sql -> WatchTable.read(sql, entry.id()))
                .orElseThrow()
                .ship());
    }

    public CompletableFuture<Set<String>> endingsReached(String name) {
        return hostThread.ask(() -> database.read(sql -> LogbookQuery.endingsReached(sql, name)));
    }
}
