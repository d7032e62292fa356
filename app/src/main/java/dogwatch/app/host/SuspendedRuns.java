package dogwatch.app.host;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The one unfinished practice run that each long game may have. It resumes by replay, as an attempt does. */
@Singleton
public final class SuspendedRuns {
    private final HostThread hostThread;
    private final Database database;
    private final GameRegistry games;

    @Inject
    SuspendedRuns(HostThread hostThread, Database database, GameRegistry games) {
        this.hostThread = hostThread;
        this.database = database;
        this.games = games;
    }

    static String journalOf(Game<?, ?, ?> game) {
        return "practice:" + game.info().type();
    }

    public CompletableFuture<Optional<RecordedMatch<?, ?, ?>>> of(Game<?, ?, ?> game) {
        return hostThread.ask(() -> Optional.of(database.read(sql -> JournalTable.read(sql, journalOf(game))))
                .filter(journal -> !journal.lines().isEmpty())
                .map(journal -> journal.recorded(games)));
    }

    /** Begins a run, replacing any suspended run of the same game. */
    public CompletableFuture<Void> begin(Game<?, ?, ?> game, Setup<?> setup) {
        return hostThread.run(() -> database.write(sql -> {
            JournalTable.close(sql, journalOf(game));
            JournalTable.open(sql, journalOf(game), setup);
        }));
    }

    public CompletableFuture<Void> keep(Game<?, ?, ?> game, Recording<?, ?> soFar) {
        return hostThread.run(() -> database.write(sql -> JournalTable.append(sql, journalOf(game), game, soFar)));
    }
}
