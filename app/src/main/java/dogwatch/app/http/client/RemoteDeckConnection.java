package dogwatch.app.http.client;

import dogwatch.app.host.DeckConnection;
import dogwatch.app.http.wire.DeckCalls;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.port.DeckView;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A connection to the deck of a ship on another machine. */
record RemoteDeckConnection(ApiClient api, GameRegistry games, RequestQueue courier) implements DeckConnection {

    @Override
    public CompletableFuture<DeckView> view() {
        return courier.whileLinked(() -> api.read(api.get(DeckCalls.ROOT), DeckView.class));
    }

    @Override
    public CompletableFuture<DeckView> order(boolean second, DeckCommand order) {
        return ask("/order", () -> new DeckCalls.Ordered(second, order), DeckView.class);
    }

    @Override
    public CompletableFuture<PlayableActivity> begin(ActivityRequest wish) {
        return ask("/begin", () -> wish, DeckCalls.ActivityJournal.class).thenApply(answer -> answer.open(games));
    }

    @Override
    public CompletableFuture<PlayableActivity> resume(int visitId) {
        return ask("/resume", () -> new DeckCalls.ActivityId(visitId), DeckCalls.ActivityJournal.class)
                .thenApply(answer -> answer.open(games));
    }

    /** Sends the moves so far. A failure is ignored, because the next journal includes the same moves. */
    @Override
    public CompletableFuture<Void> journal(PlayableActivity visit, Recording<?, ?> soFar) {
        return tell("/journal", () -> DeckCalls.ActivityJournal.of(visit, soFar))
                .exceptionally(failure -> null);
    }

    @Override
    public CompletableFuture<Receipt> settle(int visitId, Supplier<String> recording) {
        return ask("/settle", () -> new DeckCalls.Finished(visitId, recording.get()), Receipt.class);
    }

    @Override
    public CompletableFuture<Void> giveUp(int visitId) {
        return tell("/give-up", () -> new DeckCalls.ActivityId(visitId));
    }

    private <T> CompletableFuture<T> ask(String path, Supplier<Object> body, Class<T> answer) {
        return courier.whileLinked(() -> api.read(api.post(DeckCalls.ROOT + path, body.get()), answer));
    }

    private CompletableFuture<Void> tell(String path, Supplier<Object> body) {
        return courier.whileLinked(() -> api.post(DeckCalls.ROOT + path, body.get()))
                .thenAccept(answer -> {});
    }
}
