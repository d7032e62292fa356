package dogwatch.app.http.client;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.host.CampaignConnection;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A connection to a ship in another process or on another machine. It shows no ship while the link is down. */
public final class RemoteShipConnection implements ShipConnection, AutoCloseable {
    private static final Logger LOG = Logger.getLogger(RemoteShipConnection.class.getName());

    private final ApiClient api;
    private final Replies.Pass pass;
    private final GameRegistry games;
    private final ShipMirror mirror = new ShipMirror();
    private final RequestQueue requests = new RequestQueue(mirror);

    /** Files have a queue of their own, so that a large one never holds up a command. */
    private final RequestQueue downloads = new RequestQueue(mirror);

    private final ResultSender results;
    private final RemoteCampaignConnection campaign;
    private final RemoteMatches matches;
    private final UpdateReader frames;

    private RemoteShipConnection(ApiClient api, Replies.Pass pass, GameRegistry games, ResultOutbox outbox) {
        this.api = api;
        this.pass = pass;
        this.games = games;
        results = new ResultSender(api, requests, outbox, pass.shipId());
        campaign = new RemoteCampaignConnection(api, requests);
        matches = new RemoteMatches(api, new RequestQueue(mirror));
        frames = new UpdateReader(api, new UpdateReader.Listener() {
            @Override
            public void arrived(ShipView next, LinkState.Up link) {
                mirror.show(next, link);
                results.sendAnyKept();
            }

            @Override
            public void campaignChanged(Optional<CampaignView> next) {
                campaign.show(next);
            }

            @Override
            public void matchChanged(MatchUpdate update) {
                matches.show(update);
            }

            @Override
            public void lost(LinkState why) {
                mirror.show(null, why);
            }
        });
    }

    /** Joins a ship, trying each address in turn. It blocks until a host has answered. */
    public static RemoteShipConnection join(
            JoinTarget joinTarget, String name, GameRegistry games, ResultOutbox outbox) {
        UserError failure = null;
        for (URI address : joinTarget.addresses()) {
            ApiClient api = new ApiClient(address);
            try {
                String token = joinTarget.token();
                Replies.Pass pass =
                        token == null ? api.join(joinTarget.code(), name) : api.rejoin(token, joinTarget.code(), name);
                RemoteShipConnection connection = new RemoteShipConnection(api, pass, games, outbox);
                connection.frames.start();
                return connection;
            } catch (ApiError refusal) {
                throw new UserError(ErrorText.describe(refusal), refusal);
            } catch (IOException e) {
                String reason = e.getMessage() == null
                        ? ErrorText.say("remote_berth.nothing_answers_there")
                        : UserError.reason(e);
                failure = new UserError(
                        ErrorText.say("remote_berth.cannot_reach_ship", address.getAuthority(), reason), e);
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

    /** Returns a target that rejoins this ship in the same role, even after its codes have changed. */
    public JoinTarget rejoinTarget() {
        return new JoinTarget(List.of(api.address()), null, pass.token());
    }

    @Override
    public Runnable watch(Consumer<ShipView> listener) {
        return mirror.watch(listener);
    }

    /** Calls back, on any thread, with the link as it is and then with every change. Run the result to stop. */
    public Runnable watchLink(Consumer<LinkState> listener) {
        return mirror.watchLink(listener);
    }

    @Override
    public DeckConnection deck() {
        return new RemoteDeckConnection(api, games, requests);
    }

    @Override
    public CampaignConnection campaign() {
        return campaign;
    }

    public RemoteMatches matches() {
        return matches;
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
        return requests.ask(() -> {
            ShipView now = mirror.present();
            Task wanted = Tasks.known(now.state(), taskId);
            if (now.canPlay(wanted)
                    && games.find(String.valueOf(wanted.plan().minigameId())).isEmpty()) {
                throw new RefusedException(Message.literal(ErrorText.say(
                        "remote_berth.console_does_not", wanted.plan().minigameId())));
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

    /** Sends the moves so far. A failure is ignored, because the next journal includes the same moves. */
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

    @Override
    public CompletableFuture<List<ShipEvent>> settle(OpenAttempt attempt, Recording<?, ?> finished) {
        return results.send(attempt, finished);
    }

    @Override
    public CompletableFuture<RecordedMatch<?, ?, ?>> recording(String watchId, String attemptId) {
        return requests.ask(() -> RecordingReader.read(
                document("/api/console/watches/" + watchId + "/recordings/" + ApiClient.inPath(attemptId)),
                ErrorText.say("remote_berth.ship_recording"),
                games));
    }

    @Override
    public CompletableFuture<String> export(String watchId, ResultExport.Format format) {
        return requests.ask(() -> document("/api/console/watches/" + watchId + "/export?format=" + Keys.of(format)));
    }

    @Override
    public CompletableFuture<MediaFile> media(String watchId, String name) {
        return downloads.ask(() -> api.read(
                api.get("/api/console/watches/" + watchId + "/media?name=" + ApiClient.inPath(name)), MediaFile.class));
    }

    /** Begins a built-in scenario, paused. Only a game master may do this. */
    public CompletableFuture<Void> beginShipped(String scenarioId, WatchDifficulty difficulty) {
        return post("/api/watch", () -> new Requests.NewWatch(Json.treeOf(scenarioId), null, difficulty, true));
    }

    private String document(String path) throws IOException {
        return api.read(api.get(path), Replies.Document.class).text();
    }

    private CompletableFuture<Void> post(String path, Supplier<Object> body) {
        return requests.whileLinked(() -> api.post(path, body.get())).thenAccept(answer -> {});
    }

    /** Stops following the ship, and tells the host, so that the AI crew step in at once. */
    public CompletableFuture<Void> leave() {
        frames.close();
        CompletableFuture<Void> told = post("/api/console/leave", Json::object).exceptionally(failure -> {
            LOG.log(Level.FINE, "The host was not told of the leaving", failure);
            return null;
        });
        requests.close();
        downloads.close();
        matches.close();
        return told;
    }

    @Override
    public void close() {
        leave().join();
    }
}
