package dogwatch.app.http.wire;

import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.host.DeckConnection;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.rules.DeckCommand;

/** The messages about the deck that pass between consoles and their host. */
public final class DeckCalls {
    public static final String ROOT = "/api/console/deck";

    private DeckCalls() {}

    /** A deck command, and which of the console's two players gives it. */
    public record Ordered(boolean second, DeckCommand order) {}

    /** An open activity with its setup and its moves so far. */
    public record ActivityJournal(OpenActivity visit, Requests.Journal journal) {
        public static ActivityJournal of(DeckConnection.PlayableActivity open, Recording<?, ?> soFar) {
            return new ActivityJournal(
                    open.visit(), Requests.Journal.of(open.soFar().game(), soFar));
        }

        public DeckConnection.PlayableActivity open(GameRegistry games) {
            return new DeckConnection.PlayableActivity(
                    visit, RecordingReader.readOpen(journal.lines(), journal.ticks(), games));
        }
    }

    /** A finished activity's id and its whole recording. */
    public record Finished(int visit, String recording) {}

    /** The id of an open activity. */
    public record ActivityId(int visit) {}
}
