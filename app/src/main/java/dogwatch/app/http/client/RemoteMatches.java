package dogwatch.app.http.client;

import dogwatch.app.format.Json;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.wire.MatchCalls;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.SharedGame;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A console's part in the matches that its host shares between consoles. */
public final class RemoteMatches {
    private final ApiClient api;

    /** Moves have a queue of their own, so that they never wait behind the ship's commands. */
    private final RequestQueue requests;

    private final List<Consumer<MatchUpdate>> watchers = new CopyOnWriteArrayList<>();
    private volatile MatchUpdate latest = MatchUpdate.NONE;

    RemoteMatches(ApiClient api, RequestQueue requests) {
        this.api = api;
        this.requests = requests;
    }

    /** Returns the update's view as the game's own record, or null if the match has not been dealt. */
    public static <V> @Nullable V viewIn(MatchUpdate update, SharedGame<?, ?, V> game) {
        return Json.MAPPER.convertValue(update.view(), game.viewType());
    }

    synchronized void show(MatchUpdate update) {
        latest = update;
        watchers.forEach(watcher -> watcher.accept(update));
    }

    public MatchUpdate latest() {
        return latest;
    }

    /** Calls back, on any thread, with the latest update and then with every change. Run the result to stop. */
    public synchronized Runnable watch(Consumer<MatchUpdate> listener) {
        watchers.add(listener);
        listener.accept(latest);
        return () -> watchers.remove(listener);
    }

    public CompletableFuture<Void> send(MatchCommand command) {
        return requests.whileLinked(() -> api.post(MatchCalls.PATH, new MatchCalls.Sent(command)))
                .thenAccept(answer -> {});
    }

    /** Sends a move. If the rules refuse it, the next update says why. */
    public <A> CompletableFuture<Void> act(String matchId, Game<?, A, ?> game, A action) {
        return send(new MatchCommand.Act(matchId, Json.treeOf(action, game.actionType())));
    }

    void close() {
        requests.close();
    }
}
