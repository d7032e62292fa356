package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.store.CrashLog;
import dogwatch.app.store.Database;
import dogwatch.app.store.ExportQuery;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.PersonalBests;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.StoredResult;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a console keeps and looks up apart from the watch: practice, history, its name and crash logs. */
@Singleton
public final class PlayerRecords {
    private final HostThread hostThread;
    private final Database database;
    private final GameRegistry games;
    private final CrashLog crashes;

    @Inject
    PlayerRecords(HostThread hostThread, Database database, GameRegistry games, CrashLog crashes) {
        this.hostThread = hostThread;
        this.database = database;
        this.games = games;
        this.crashes = crashes;
    }

    /** Stores a practice run, and returns the best score before it. */
    public CompletableFuture<Integer> savePracticeRun(String runId, Game<?, ?, ?> game, Recording<?, ?> finished) {
        return hostThread.ask(() -> {
            MiniGameResult result = requireNonNull(finished.ending()).toContract();
            ResultTables.Finished run =
                    new ResultTables.Finished(runId, finished.setup(), result, RecordingWriter.write(game, finished));
            database.write(sql -> {
                ResultTables.insertForPractice(sql, run);
                JournalTable.close(sql, SuspendedRuns.journalOf(game));
            });
            return database.read(sql -> PersonalBests.bestExcluding(sql, run));
        });
    }

    /** Counts a finished game towards the personal bests, though its result is stored by the ship's host. */
    public CompletableFuture<Void> playedOnSharedShip(MiniGameContext context, int score) {
        return hostThread.run(() -> database.write(sql -> PersonalBests.addFromSharedShip(
                sql, new ResultTables.Best(context.minigameType(), context.difficulty(), score))));
    }

    public CompletableFuture<List<ResultTables.Best>> bests() {
        return hostThread.ask(() -> database.read(PersonalBests::all));
    }

    public CompletableFuture<List<StoredResult>> history(ResultTables.Source source, int skip, int count) {
        return hostThread.ask(() -> database.read(sql -> ResultTables.page(sql, source, skip, count)));
    }

    public CompletableFuture<RecordedMatch<?, ?, ?>> recording(String resultId) {
        return hostThread.ask(() -> RecordingReader.read(
                database.read(sql -> ResultTables.recording(sql, resultId))
                        .orElseThrow(() -> new RefusedException(
                                RefusedException.Reason.MISSING, Message.of("refused.no_recording"))),
                ErrorText.say("logbook.stored_recording"),
                games));
    }

    /** Loads an attempt's recording. A player's is stored under its own id, and the AI crew's under the watch's too. */
    public CompletableFuture<RecordedMatch<?, ?, ?>> recording(String watchId, String attemptId) {
        return recording(
                attemptId.startsWith(CrewedWatch.ATTEMPT_PREFIX) ? WatchTable.storedId(watchId, attemptId) : attemptId);
    }

    /** Exports one watch's results, or all results if {@code watchId} is null. */
    public CompletableFuture<Void> export(ResultExport.Format format, @Nullable String watchId, Writer out) {
        return hostThread.run(() -> database.read(sql -> {
            ExportQuery.write(sql, watchId, format, out);
            return out;
        }));
    }

    /** Returns one watch's results as text. */
    public CompletableFuture<String> export(ResultExport.Format format, String watchId) {
        StringWriter text = new StringWriter();
        return export(format, watchId, text).thenApply(done -> text.toString());
    }

    /** Reads the best watches and applies the function to them, also off the caller's thread. */
    public <T> CompletableFuture<T> bestWatches(Function<List<WatchTable.Best>, T> then) {
        return hostThread.ask(() -> then.apply(database.read(WatchTable::bests)));
    }

    public CompletableFuture<Optional<String>> playerName() {
        return hostThread.ask(() -> database.read(SettingsTable::playerName));
    }

    /** Saves the player's name. A blank name clears it. */
    public CompletableFuture<Void> keepPlayerName(String typed) {
        return hostThread.run(() -> database.write(
                sql -> SettingsTable.savePlayerName(sql, typed.isBlank() ? "" : PlayerNames.clean(typed))));
    }

    public CompletableFuture<Optional<SettingsTable.Earlier>> earlierSettings() {
        return hostThread.ask(() -> database.read(SettingsTable::earlier));
    }

    /** Records that at least part of a watch was played at the given game speed. */
    public CompletableFuture<Void> recordSpeed(String watchId, int speed) {
        return hostThread.run(() -> database.write(sql -> WatchTable.noteSpeed(sql, watchId, speed)));
    }

    public CompletableFuture<Integer> speedOf(String watchId) {
        return hostThread.ask(
                () -> database.read(sql -> WatchTable.speed(sql, watchId)).orElse(Player.FULL_SPEED));
    }

    /** Writes a crash log and returns its file. */
    public CompletableFuture<Path> crashed(MiniGameContext context, long seed, Throwable cause) {
        return hostThread.ask(() -> crashes.write(context, seed, cause));
    }
}
