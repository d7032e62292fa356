package dogwatch.app.host;

import dogwatch.app.format.RecordedMatch;
import dogwatch.app.format.ResultExport;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.commands.ShipCommand;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The ship in this process. It opens no port. */
public final class LocalBerth implements Berth {
    private final ShipHost host;
    private final Attempts attempts;
    private final Logbook logbook;
    private final DeckHost deck;

    @Inject
    LocalBerth(ShipHost host, Attempts attempts, Logbook logbook, DeckHost deck) {
        this.deck = deck;
        this.host = host;
        this.attempts = attempts;
        this.logbook = logbook;
    }

    @Override
    public Runnable watch(Consumer<ShipView> listener) {
        return host.watch(listener);
    }

    @Override
    public CompletableFuture<Void> send(ShipCommand command) {
        return host.send(command);
    }

    @Override
    public DeckDesk deck() {
        return deck.home();
    }

    @Override
    public boolean solo() {
        return true;
    }

    @Override
    public boolean master() {
        return true;
    }

    @Override
    public CompletableFuture<Void> elapse(long millis) {
        return host.advance(millis);
    }

    @Override
    public CompletableFuture<Void> save() {
        return host.save();
    }

    @Override
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player) {
        return attempts.open(taskId, name, player);
    }

    @Override
    public CompletableFuture<Void> journal(OpenAttempt attempt, Recording<?, ?> soFar) {
        return attempts.journal(attempt.id(), soFar);
    }

    @Override
    public CompletableFuture<Void> release(OpenAttempt attempt) {
        return attempts.release(attempt.id());
    }

    @Override
    public CompletableFuture<List<ShipEvent>> settle(OpenAttempt attempt, Recording<?, ?> finished) {
        return attempts.settle(attempt.id(), finished);
    }

    @Override
    public CompletableFuture<RecordedMatch<?, ?, ?>> recording(String watchId, String attemptId) {
        return logbook.recording(watchId, attemptId);
    }

    @Override
    public CompletableFuture<String> export(String watchId, ResultExport.Format format) {
        return logbook.export(format, watchId);
    }
}
