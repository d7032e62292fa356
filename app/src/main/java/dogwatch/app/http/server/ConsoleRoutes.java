package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ResultExport;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.tasks.Tasks;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The routes that only consoles use. */
final class ConsoleRoutes {
    private static final String ROOT = "/api/console";

    private final ConnectedConsoles consoles;
    private final NetworkChoice network;
    private final Function<Caller, PhoneSeats> phones;
    private final DeckRoutes deck;
    private final ShipHost host;
    private final Attempts attempts;

    private final PlayerRecords playerRecords;
    private final GameRegistry games;

    ConsoleRoutes(
            HostServices services,
            ConnectedConsoles consoles,
            NetworkChoice network,
            Function<Caller, PhoneSeats> phones) {
        this.phones = phones;
        this.network = network;
        this.consoles = consoles;
        deck = new DeckRoutes(services);
        host = services.host();
        attempts = services.attempts();

        playerRecords = services.logbook();
        games = services.games();
    }

    List<Route> all() {
        Stream<Route> ofTheWatch = Stream.of(
                Route.get(ROOT + "/frames", "The ship, as a stream of changes").does(Route.Form.STREAM, this::frames),
                Route.post(ROOT + "/ping", "Says that the console is still there")
                        .does(Route.Form.NOTHING, request -> consoles.heard(request.caller())),
                Route.post(ROOT + "/leave", "Leaves the ship")
                        .does(Route.Form.NOTHING, request -> consoles.sayGoodbye(request.caller())),
                Route.post(ROOT + "/tasks/{id}/attempt", "Opens or resumes the task's game")
                        .withQueries(List.of("speed"))
                        .gives(Replies.ConsoleAttempt.class, this::open),
                Route.post(ROOT + "/attempts/{id}/journal", "Keeps the moves so far")
                        .withTakes(Requests.Journal.class)
                        .does(Route.Form.NOTHING, this::journal),
                Route.post(ROOT + "/attempts/{id}/release", "Gives an attempt up at no cost")
                        .does(
                                Route.Form.NOTHING,
                                request -> attempts.release(own(request)).join()),
                Route.get(ROOT + "/watches/{watch}/recordings/{id}", "A finished attempt")
                        .gives(Replies.Document.class, this::recording),
                Route.get(ROOT + "/watches/{watch}/media", "One of the scenario's pictures or sounds")
                        .withQueries(List.of("name"))
                        .gives(MediaFile.class, this::media),
                Route.get(ROOT + "/watches/{watch}/export", "A watch's results")
                        .withQueries(List.of("format"))
                        .gives(Replies.Document.class, this::export));
        return Stream.concat(ofTheWatch, deck.all().stream())
                .map(route -> route.withAccess(Route.Access.CONSOLE))
                .toList();
    }

    private void frames(ApiRequest request) {
        network.consoleArrivedAt(request.http().req().getLocalAddr());
        consoles.streamToConsole(request, () -> phones.apply(request.caller()));
    }

    private Replies.ConsoleAttempt open(ApiRequest request) {
        Player player = Player.atSpeed(
                Player.HUMAN, request.query("speed", Player.LEAST_SPEED, Player.FULL_SPEED, Player.FULL_SPEED));
        Caller caller = request.caller();
        String taskId = request.path("id");
        OpenAttempt attempt = attempts.open(
                        taskId,
                        caller.player(),
                        player,
                        ship -> CrewRights.requireTask(caller, ship, Tasks.known(ship, taskId)))
                .join();
        return new Replies.ConsoleAttempt(
                caller.mayKnow(attempt.task(), attempt.ship()),
                Requests.Journal.of(attempt.soFar().game(), attempt.soFar().recording()));
    }

    private void journal(ApiRequest request) {
        Requests.Journal journal = request.body(Requests.Journal.class);
        attempts.journal(
                        own(request),
                        ApiRequest.reading(() -> RecordingReader.readOpen(journal.lines(), journal.ticks(), games))
                                .recording())
                .join();
    }

    /** Returns the id of the attempt in the path, which must be open and the caller's. */
    private String own(ApiRequest request) {
        return consoles.ship()
                .state()
                .taskOfAttempt(request.path("id"))
                .filter(task -> request.caller().player().equals(task.claimedBy()))
                .flatMap(Task::attempt)
                .filter(Task.Attempt::onAConsole)
                .orElseThrow(() -> new RefusedException(Message.of("refused.attempt_closed")))
                .id();
    }

    private Replies.Document recording(ApiRequest request) {
        RecordedMatch<?, ?, ?> match = playerRecords
                .recording(request.path("watch"), request.path("id"))
                .join();
        return new Replies.Document(RecordingWriter.write(match.game(), match.recording()));
    }

    private MediaFile media(ApiRequest request) {
        String name = requireNonNullElse(request.http().queryParam("name"), "");
        return host.media(request.path("watch"), name, request.caller().master())
                .join();
    }

    private Replies.Document export(ApiRequest request) {
        return new Replies.Document(playerRecords
                .export(
                        request.query("format", ResultExport.Format.class).orElse(ResultExport.Format.CSV),
                        request.path("watch"))
                .join());
    }
}
