package dogwatch.app.http.server;

import dogwatch.app.format.RecordedMatch;
import dogwatch.app.format.RecordingReader;
import dogwatch.app.format.RecordingWriter;
import dogwatch.app.format.ResultExport;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.stream.Stream;

/** The routes that only consoles use. */
final class ConsoleRoutes {
    private static final String ROOT = "/api/console";

    private final Muster muster;
    private final NetworkChoice network;
    private final DeckRoutes deck;
    private final Attempts attempts;
    private final Logbook logbook;
    private final GameRegistry games;

    ConsoleRoutes(HostServices services, Muster muster, NetworkChoice network) {
        this.network = network;
        this.muster = muster;
        deck = new DeckRoutes(services);
        attempts = services.attempts();
        logbook = services.logbook();
        games = services.games();
    }

    List<Route> all() {
        Stream<Route> ofTheWatch = Stream.of(
                Route.get(ROOT + "/frames", "The ship, as a stream of changes").does(Route.Form.STREAM, this::frames),
                Route.post(ROOT + "/ping", "Says that the console is still there")
                        .does(Route.Form.NOTHING, call -> muster.heard(call.caller())),
                Route.post(ROOT + "/leave", "Leaves the ship").does(Route.Form.NOTHING, this::leave),
                Route.post(ROOT + "/tasks/{id}/attempt", "Opens or resumes the task's game")
                        .withQueries(List.of("speed"))
                        .gives(Replies.ConsoleAttempt.class, this::open),
                Route.post(ROOT + "/attempts/{id}/journal", "Keeps the moves so far")
                        .withTakes(Requests.Journal.class)
                        .does(Route.Form.NOTHING, this::journal),
                Route.post(ROOT + "/attempts/{id}/release", "Gives an attempt up at no cost")
                        .does(
                                Route.Form.NOTHING,
                                call -> attempts.release(own(call)).join()),
                Route.get(ROOT + "/watches/{watch}/recordings/{id}", "A finished attempt")
                        .gives(Replies.Document.class, this::recording),
                Route.get(ROOT + "/watches/{watch}/export", "A watch's results")
                        .withQueries(List.of("format"))
                        .gives(Replies.Document.class, this::export));
        return Stream.concat(ofTheWatch, deck.all().stream())
                .map(route -> route.withAccess(Route.Access.CONSOLE))
                .toList();
    }

    private void frames(Call call) {
        network.consoleArrivedAt(call.http().req().getLocalAddr());
        muster.stream(call);
    }

    private void leave(Call call) {
        String name = call.caller().player();
        muster.refuseIfTaken(name, call.caller().id());
        muster.leave(name).join();
    }

    private Replies.ConsoleAttempt open(Call call) {
        Player player = Player.atSpeed(
                Player.HUMAN, call.query("speed", Player.LEAST_SPEED, Player.FULL_SPEED, Player.FULL_SPEED));
        Caller caller = call.caller();
        String taskId = call.path("id");
        OpenAttempt attempt = attempts.open(
                        taskId,
                        caller.player(),
                        player,
                        ship -> CrewRights.requireTask(caller, ship, Tasks.known(ship, taskId)))
                .join();
        return new Replies.ConsoleAttempt(
                attempt.task(),
                Requests.Journal.of(attempt.soFar().game(), attempt.soFar().recording()));
    }

    private void journal(Call call) {
        Requests.Journal journal = call.body(Requests.Journal.class);
        attempts.journal(
                        own(call),
                        Call.reading(() -> RecordingReader.readOpen(journal.lines(), journal.ticks(), games))
                                .recording())
                .join();
    }

    /** The id of the attempt in the path, which must be open and the caller's. */
    private String own(Call call) {
        return muster.ship()
                .state()
                .taskOfAttempt(call.path("id"))
                .filter(task -> call.caller().player().equals(task.claimedBy()))
                .flatMap(Task::attempt)
                .orElseThrow(() -> new RefusedException(Message.of("refused.attempt_closed")))
                .id();
    }

    private Replies.Document recording(Call call) {
        RecordedMatch<?, ?, ?> match =
                logbook.recording(call.path("watch"), call.path("id")).join();
        return new Replies.Document(RecordingWriter.write(match.game(), match.recording()));
    }

    private Replies.Document export(Call call) {
        return new Replies.Document(logbook.export(
                        call.query("format", ResultExport.Format.class).orElse(ResultExport.Format.CSV),
                        call.path("watch"))
                .join());
    }
}
