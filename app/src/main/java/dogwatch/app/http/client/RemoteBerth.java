package dogwatch.app.http.client;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.Errors;
import dogwatch.app.format.Json;
import dogwatch.app.format.RecordedMatch;
import dogwatch.app.format.RecordingReader;
import dogwatch.app.format.RecordingWriter;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.UserError;
import dogwatch.app.host.Berth;
import dogwatch.app.host.Daemons;
import dogwatch.app.host.DeckDesk;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.Outbox;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.ShipCommand;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Tasks;
import dogwatch.stations.port.ShipView;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A ship on another machine, or in another process. It never shows a ship while the link is down. */
public final class RemoteBerth implements Berth, AutoCloseable {
    private static final Logger LOG = Logger.getLogger(RemoteBerth.class.getName());
    private static final int QUEUE_LENGTH = 256;

    @FunctionalInterface
    interface Request<T> {
        T make() throws IOException;
    }

    private final ApiClient api;
    private final Replies.Pass pass;
    private final GameRegistry games;
    private final Outbox outbox;
    private final FrameReader frames;

    /** One thread, so that commands reach the ship in the order in which they were given. */
    private final ExecutorService sender = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE_LENGTH), Daemons.named("commands"));

    private final List<Consumer<ShipView>> watchers = new ArrayList<>();
    private final List<Consumer<Link>> linkWatchers = new ArrayList<>();
    private final AtomicBoolean resultsWaiting = new AtomicBoolean(true);
    private @Nullable ShipView ship;
    private Link link = new Link.Down();

    private RemoteBerth(ApiClient api, Replies.Pass pass, GameRegistry games, Outbox outbox) {
        this.api = api;
        this.pass = pass;
        this.games = games;
        this.outbox = outbox;
        frames = new FrameReader(api, new FrameReader.Listener() {
            @Override
            public void arrived(ShipView next, List<String> aboard) {
                show(next, new Link.Up(aboard));
                if (resultsWaiting.getAndSet(false)) {
                    sendKeptResults();
                }
            }

            @Override
            public void lost(Link why) {
                show(null, why);
            }
        });
    }

    /** Blocks until the host has answered. */
    public static RemoteBerth join(Destination destination, String name, GameRegistry games, Outbox outbox) {
        UserError failure = null;
        for (URI address : destination.addresses()) {
            ApiClient api = new ApiClient(address);
            try {
                RemoteBerth berth = new RemoteBerth(api, api.join(destination.code(), name), games, outbox);
                berth.frames.start();
                return berth;
            } catch (ApiError refusal) {
                throw new UserError(String.valueOf(refusal.getMessage()), refusal);
            } catch (IOException e) {
                String reason =
                        e.getMessage() == null ? Errors.say("remote_berth.nothing_answers_there") : UserError.reason(e);
                failure =
                        new UserError(Errors.say("remote_berth.cannot_reach_ship", address.getAuthority(), reason), e);
            }
        }
        throw requireNonNull(failure);
    }

    public String name() {
        return pass.name();
    }

    public URI address() {
        return api.address();
    }

    private synchronized void show(@Nullable ShipView next, Link now) {
        ship = next;
        if (next != null) {
            List.copyOf(watchers).forEach(watcher -> watcher.accept(next));
        }
        if (!now.equals(link)) {
            link = now;
            List.copyOf(linkWatchers).forEach(watcher -> watcher.accept(now));
        }
    }

    @Override
    public synchronized Runnable watch(Consumer<ShipView> listener) {
        watchers.add(listener);
        Optional.ofNullable(ship).ifPresent(listener);
        return () -> forget(watchers, listener);
    }

    /** Calls back, on any thread, with the link as it is and then with every change. Run the result to stop. */
    public synchronized Runnable watchLink(Consumer<Link> listener) {
        linkWatchers.add(listener);
        listener.accept(link);
        return () -> forget(linkWatchers, listener);
    }

    private synchronized <T> void forget(List<T> listeners, T listener) {
        listeners.remove(listener);
    }

    private synchronized ShipView present() throws IOException {
        if (ship == null) {
            throw new IOException(Errors.say("remote_berth.ship_cannot_reached"));
        }
        return ship;
    }

    @Override
    public DeckDesk deck() {
        return new RemoteDeck(api, games, this::whileLinked);
    }

    @Override
    public boolean solo() {
        return false;
    }

    @Override
    public boolean master() {
        return pass.role() == Replies.Role.MASTER;
    }

    @Override
    public CompletableFuture<Void> elapse(long millis) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> save() {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> send(ShipCommand command) {
        return post("/api/commands", () -> Commands.write(command));
    }

    @Override
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player) {
        return ask(() -> {
            ShipView now = present();
            Task wanted = Tasks.known(now.state(), taskId);
            if (now.canPlay(wanted)
                    && games.find(String.valueOf(wanted.plan().minigameId())).isEmpty()) {
                throw new RefusedException(Errors.say(
                        "remote_berth.console_does_not", wanted.plan().minigameId()));
            }
            Replies.ConsoleAttempt issued = api.read(
                    api.post("/api/console/tasks/" + ApiClient.inPath(taskId) + "/attempt?speed=" + player.speed()),
                    Replies.ConsoleAttempt.class);
            RecordedMatch<?, ?, ?> soFar = RecordingReader.readOpen(
                    issued.journal().lines(), issued.journal().ticks(), games);
            return new OpenAttempt(
                    issued.task().attempt().orElseThrow().id(),
                    issued.task(),
                    soFar,
                    issued.journal().ticks() > 0,
                    now.state());
        });
    }

    /** A journal that does not get through is no loss, as the next holds all that it did. */
    @Override
    public CompletableFuture<Void> journal(OpenAttempt attempt, Recording<?, ?> soFar) {
        return post(
                        "/api/console/attempts/" + attempt.id() + "/journal",
                        () -> Requests.Journal.of(attempt.soFar().game(), soFar))
                .exceptionally(failure -> null);
    }

    @Override
    public CompletableFuture<Void> release(OpenAttempt attempt) {
        return post("/api/console/attempts/" + attempt.id() + "/release", Json::object);
    }

    /** The result is on this console's disk before it is sent, and stays there until the host has taken or refused it. */
    @Override
    public CompletableFuture<List<ShipEvent>> settle(OpenAttempt attempt, Recording<?, ?> finished) {
        return CompletableFuture.supplyAsync(() -> new Outbox.Letter(
                        attempt.id(),
                        attempt.task().id(),
                        RecordingWriter.write(attempt.soFar().game(), finished)))
                .thenCompose(letter -> outbox.keep(pass.shipId(), letter).handle((kept, notKept) -> letter))
                .thenCompose(this::deliver);
    }

    private CompletableFuture<List<ShipEvent>> deliver(Outbox.Letter letter) {
        Requests.GameResult body =
                new Requests.GameResult(null, null, null, null, Json.treeOf(letter.recording()), letter.attemptId());
        return ask(() -> {
                    present();
                    return api.read(
                                    api.post(
                                            "/api/tasks/" + ApiClient.inPath(letter.taskId()) + "/complete-minigame",
                                            body),
                                    Replies.GameRecord.class)
                            .events();
                })
                .handle((events, failure) -> {
                    if (failure != null && !(failure.getCause() instanceof RefusedException)) {
                        resultsWaiting.set(true);
                        throw new UserError(Errors.say("remote_berth.ship_cannot_take"), failure);
                    }
                    outbox.drop(letter).join();
                    if (failure != null) {
                        throw (RefusedException) requireNonNull(failure.getCause());
                    }
                    return events;
                });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // one that fails stays in the outbox, and is sent again
    private void sendKeptResults() {
        // Not at once, so that a host which keeps failing is not asked ten times a second.
        CompletableFuture.supplyAsync(
                        () -> outbox.waitingFor(pass.shipId()).join(),
                        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS))
                .thenAccept(letters -> letters.forEach(this::deliver));
    }

    @Override
    public CompletableFuture<RecordedMatch<?, ?, ?>> recording(String watchId, String attemptId) {
        return ask(() -> RecordingReader.read(
                document("/api/console/watches/" + watchId + "/recordings/" + ApiClient.inPath(attemptId)),
                Errors.say("remote_berth.ship_recording"),
                games));
    }

    @Override
    public CompletableFuture<String> export(String watchId, ResultExport.Format format) {
        return ask(() -> document("/api/console/watches/" + watchId + "/export?format=" + Keys.of(format)));
    }

    /** Only for a game master. The watch begins paused. */
    public CompletableFuture<Void> beginShipped(String scenarioId) {
        return post("/api/watch", () -> new Requests.NewWatch(Json.treeOf(scenarioId), null, true));
    }

    private String document(String path) throws IOException {
        return api.read(api.get(path), Replies.Document.class).text();
    }

    private CompletableFuture<Void> post(String path, Supplier<Object> body) {
        return whileLinked(() -> api.post(path, body.get())).thenAccept(answer -> {});
    }

    /** What was meant for the ship of a moment ago must not be done to the ship of a minute hence. */
    private <T> CompletableFuture<T> whileLinked(Request<T> request) {
        return ask(() -> {
            present();
            return request.make();
        });
    }

    /** Fails with a {@link RefusedException} if the ship has decided, and with a {@link UserError} if it has not. */
    private <T> CompletableFuture<T> ask(Request<T> request) {
        try {
            return CompletableFuture.supplyAsync(() -> answer(request), sender);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(new UserError(Errors.say("remote_berth.ship_cannot_reached"), e));
        }
    }

    private static <T> T answer(Request<T> request) {
        try {
            return request.make();
        } catch (ApiError error) {
            boolean undecided = error.status() >= ApiError.TOO_MANY || error.status() == ApiError.UNAUTHORIZED;
            throw undecided ? new UserError(String.valueOf(error.getMessage()), error) : error.asRefusal();
        } catch (IOException e) {
            throw new UserError(Errors.say("remote_berth.ship_cannot_reached"), e);
        }
    }

    /** Stops following the ship, and tells the host, so that the AI crew step in at once. */
    public CompletableFuture<Void> leave() {
        frames.close();
        CompletableFuture<Void> told = post("/api/console/leave", Json::object).exceptionally(failure -> {
            LOG.log(Level.FINE, "The host was not told of the leaving", failure);
            return null;
        });
        sender.shutdown();
        return told;
    }

    @Override
    public void close() {
        leave().join();
    }
}
