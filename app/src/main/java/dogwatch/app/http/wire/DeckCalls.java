package dogwatch.app.http.wire;

import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.host.DeckConnection;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.rules.DeckCommand;

/** What consoles and their host say about the deck. */
public final class DeckCalls {
    public static final String ROOT = "/api/console/deck";

    private DeckCalls() {}

    /** An order, and which of the console's two players gives it. */
    public record Ordered(boolean second, DeckCommand order) {}

    /** A visit with its setup and its moves so far. */
    public record Visiting(OpenActivity visit, Requests.Journal journal) {
        public static Visiting of(DeckConnection.OpenVisit open, Recording<?, ?> soFar) {
            return new Visiting(open.visit(), Requests.Journal.of(open.soFar().game(), soFar));
        }

        public DeckConnection.OpenVisit open(GameRegistry games) {
            return new DeckConnection.OpenVisit(
                    visit, RecordingReader.readOpen(journal.lines(), journal.ticks(), games));
        }
    }

    /** A visit with its whole recording. */
    public record Finished(int visit, String recording) {}

    /** Names a visit. */
    public record Named(int visit) {}
}
