package dogwatch.app.host;

import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.Match;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Stores the games that the AI crew have played. */
final class CrewResults {
    private static final Logger LOG = Logger.getLogger(CrewResults.class.getName());

    private CrewResults() {}

    static void insert(Handle sql, String watchId, CrewedWatch.AdvanceResult stretch) {
        for (CrewedWatch.Finished game : stretch.games()) {
            Match<?, ?, ?> match = game.match();
            ResultTables.Finished finished = new ResultTables.Finished(
                    WatchTable.storedId(watchId, game.attemptId()),
                    match.setup(),
                    match.ending().orElseThrow().toContract(),
                    recordingOf(match));
            String by = String.valueOf(
                    Tasks.known(stretch.transition().state(), game.taskId()).claimedBy());
            ResultTables.insertForTask(sql, finished, WatchTable.storedId(watchId, game.taskId()), by, game.events());
        }
    }

    /**
     * Returns the recording's text, or null if a plug-in's actions cannot be written. The result is then stored
     * unverified, so that the watch can continue.
     */
    private static @Nullable String recordingOf(Match<?, ?, ?> match) {
        try {
            return RecordingWriter.write(match.game(), match.recording());
        } catch (RuntimeException | LinkageError e) {
            LOG.severe("The moves of the game " + match.game().info().type()
                    + " cannot be recorded. Check its jar with 'dogwatch conform'.");
            return null;
        }
    }
}
