package dogwatch.app.host;

import dogwatch.app.store.CatalogueTable;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Tasks;
import dogwatch.sim.ship.Transition;
import dogwatch.stations.port.ShipView;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The current watch, kept in step with the database. A change is stored first, and only then shown. Worker thread only. */
@Singleton
final class Voyage {
    /** Time in which nothing happened is saved only this often. */
    private static final long SAVE_EVERY_MILLIS = 4000;

    private final Database database;
    private final GameRegistry games;
    private final List<Consumer<ShipView>> watchers = new ArrayList<>();
    private final List<Consumer<ShipState.LogEntry>> listeners = new CopyOnWriteArrayList<>();
    private WatchTable.@Nullable Saved current;
    private Set<String> playable = Set.of();
    private long savedAt;

    @Inject
    Voyage(Database database, GameRegistry games) {
        this.database = database;
        this.games = games;
    }

    void begin(Transition start, boolean byPlayer) {
        WatchTable.Saved watch = new WatchTable.Saved(UUID.randomUUID().toString(), start.state());
        database.write(sql -> WatchTable.insert(sql, watch, byPlayer));
        adopt(watch);
        announce(start);
    }

    /** An attempt whose game has since gone is released, or it would hold its task and the watch for ever. */
    void resume(WatchTable.Saved watch) {
        adopt(watch);
        for (Task task : watch.ship().openTasks()) {
            task.attempt().filter(attempt -> !view().canPlay(task)).ifPresent(attempt -> release(attempt.id()));
        }
    }

    void release(String attemptId) {
        commit(Tasks.releaseAttempt(ship(), attemptId), sql -> JournalTable.close(sql, attemptId));
    }

    private void adopt(WatchTable.Saved watch) {
        playable = database.read(CatalogueTable::enabled).stream()
                .filter(games.types()::contains)
                .collect(Collectors.toSet());
        current = watch;
        savedAt = watch.ship().now();
    }

    WatchTable.Saved watch() {
        if (current == null) {
            throw new RefusedException("No watch is under way.");
        }
        return current;
    }

    ShipState ship() {
        return watch().ship();
    }

    ShipView view() {
        return new ShipView(ship(), playable);
    }

    void passTime(Transition next) {
        if (next.entries().isEmpty() && next.state().now() - savedAt < SAVE_EVERY_MILLIS) {
            show(next);
        } else {
            commit(next);
        }
    }

    void commit(Transition next) {
        commit(next, sql -> {});
    }

    /** Stores the ship and the other rows in one transaction. Only a result is worth waiting for the disk itself. */
    void commit(Transition next, Consumer<Handle> otherRows) {
        database.write(sql -> {
            WatchTable.update(sql, new WatchTable.Saved(watch().id(), next.state()), ship());
            otherRows.accept(sql);
        });
        if (next.events().stream().anyMatch(ShipEvent.MinigameCompleted.class::isInstance)) {
            database.sync();
        }
        savedAt = next.state().now();
        show(next);
    }

    void addWatcher(Consumer<ShipView> watcher) {
        watchers.add(watcher);
        if (current != null) {
            watcher.accept(view());
        }
    }

    void removeWatcher(Consumer<ShipView> watcher) {
        watchers.remove(watcher);
    }

    /** Safe on any thread. */
    void addListener(Consumer<ShipState.LogEntry> listener) {
        listeners.add(listener);
    }

    private void show(Transition next) {
        current = new WatchTable.Saved(watch().id(), next.state());
        announce(next);
    }

    private void announce(Transition next) {
        watchers.forEach(watcher -> watcher.accept(view()));
        next.entries().forEach(entry -> listeners.forEach(listener -> listener.accept(entry)));
    }
}
