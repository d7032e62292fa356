package dogwatch.app.host;

import dogwatch.app.format.ResultExport;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.commands.ShipCommand;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A connection to the ship in this process. It opens no network port. */
public final class LocalShipConnection implements ShipConnection {
    private final ShipHost host;
    private final Attempts attempts;
    private final PlayerRecords records;
    private final DeckHost deck;
    private final CampaignHost campaigns;

    @Inject
    LocalShipConnection(
            ShipHost host, Attempts attempts, PlayerRecords records, DeckHost deck, CampaignHost campaigns) {
        this.campaigns = campaigns;
        this.deck = deck;
        this.host = host;
        this.attempts = attempts;
        this.records = records;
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
    public DeckConnection deck() {
        return deck.home();
    }

    /** Returns the deck that the start screen leads to, whichever campaign was open last. */
    public DeckConnection deckOfSingleWatches() {
        return deck.ofSingleWatches();
    }

    @Override
    public CampaignConnection campaign() {
        return campaigns;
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
    public CompletableFuture<OpenAttempt> openEarly(
            String taskId, String name, Player player, Consumer<OpenAttempt> early) {
        return attempts.openEarly(taskId, name, player, early);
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
        return records.recording(watchId, attemptId);
    }

    @Override
    public CompletableFuture<String> export(String watchId, ResultExport.Format format) {
        return records.export(format, watchId);
    }

    @Override
    public CompletableFuture<MediaFile> media(String watchId, String name) {
        return host.mediaOfAnyWatch(watchId, name);
    }
}
