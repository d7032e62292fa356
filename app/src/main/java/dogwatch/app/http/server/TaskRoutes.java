package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.scenario.TaskReader;
import dogwatch.app.host.AttemptResults;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.Submission;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The routes of tasks and their games. */
final class TaskRoutes {
    private static final int MOST_SIDE_EFFECTS = 20;
    private static final int LONGEST_DESCRIPTION = 200;
    private static final int LONGEST_SECONDS = 86_400;

    private final ShipHost host;
    private final Attempts attempts;
    private final AttemptResults attemptResults;
    private final GameRegistry games;
    private final HostOptions options;
    private final PlayerRegister players;

    TaskRoutes(HostServices services, HostOptions options, PlayerRegister players) {
        this.players = players;
        host = services.host();
        attempts = services.attempts();
        attemptResults = services.settlements();
        games = services.games();
        this.options = options;
    }

    List<Route> all() {
        return List.of(
                Route.get("/api/tasks", "The tasks of this watch, oldest first")
                        .withQueries(List.of("status", "station"))
                        .answering(Route.Form.LIST, Replies.TaskRecord.class, this::list),
                Route.post("/api/tasks", "Raises a task, written as in a scenario file")
                        .withAccess(Route.Access.MASTER)
                        .withTakes(Requests.NewTask.class)
                        .answering(Route.Form.CREATED, Replies.TaskRecord.class, this::raise),
                Route.get("/api/tasks/{id}", "One task")
                        .gives(
                                Replies.TaskRecord.class,
                                request -> record(host.view().join(), request)),
                Route.post("/api/tasks/{id}/claim", "Marks a task as taken")
                        .withTakes(Requests.Acting.class)
                        .gives(Replies.TaskRecord.class, this::claim),
                Route.post("/api/tasks/{id}/complete", "Ends a task with no game")
                        .withTakes(Requests.Completion.class)
                        .gives(Replies.TaskRecord.class, this::complete),
                Route.post("/api/tasks/{id}/start-minigame", "Opens the task's game")
                        .withTakes(Requests.Acting.class)
                        .gives(Replies.Started.class, this::start),
                Route.post("/api/tasks/{id}/complete-minigame", "Settles the task's game, once")
                        .withTakes(Requests.GameResult.class)
                        .gives(Replies.GameRecord.class, this::settle));
    }

    private List<Replies.TaskRecord> list(ApiRequest request) {
        Optional<TaskStatus> status = request.query("status", TaskStatus.class);
        Optional<Station> station = request.query("station", Station.class);
        ShipState ship = host.view().join().state();
        return ship.tasks().stream()
                .filter(task -> task.status() == status.orElse(task.status())
                        && task.plan().concerns(station.orElse(task.plan().station())))
                .map(task -> Replies.TaskRecord.of(request.caller().mayKnow(task, ship)))
                .toList();
    }

    private Replies.TaskRecord raise(ApiRequest request) {
        // Read the body strictly first, because the scenario reader tolerates wrong types that an API should report.
        String text = Json.write(request.body(Requests.NewTask.class));
        ShipState after =
                host.apply(view -> adding(read(text, view.state()))).join().state();
        return Replies.TaskRecord.of(after.tasks().get(after.tasks().size() - 1));
    }

    private TaskPlan read(String text, ShipState ship) {
        String usualId = IntStream.iterate(ship.tasks().size() + 1, number -> number + 1)
                .mapToObj(number -> "task-" + number)
                .filter(id -> !inUse(ship, id))
                .findFirst()
                .orElseThrow();
        return ApiRequest.reading(() -> TaskReader.readOne(text, usualId, ship.scenario(), games.types()));
    }

    private static ShipChange adding(TaskPlan plan) {
        return ship -> {
            if (inUse(ship.state(), plan.id())) {
                throw new RefusedException(Message.of("refused.task_exists", plan.id()));
            }
            TaskAdmission.force(ship, plan);
        };
    }

    private static boolean inUse(ShipState ship, String id) {
        return ship.task(id).isPresent() || ship.scenario().task(id).isPresent();
    }

    private Replies.TaskRecord claim(ApiRequest request) {
        String asked = request.body(Requests.Acting.class).player();
        Caller caller = request.caller();
        return record(
                host.apply(view -> {
                            String player = players.actingName(caller, asked);
                            Task task = Tasks.known(view.state(), request.path("id"));
                            CrewRights.requireTask(caller, view.state(), task);
                            return ManualWork.claiming(task.id(), player);
                        })
                        .join(),
                request);
    }

    private Replies.TaskRecord complete(ApiRequest request) {
        Requests.Completion body = request.body(Requests.Completion.class);
        Caller caller = request.caller();
        if (options.verifiedOnly()) {
            caller.needMaster();
        }
        return record(
                host.apply(view -> {
                            Task task = Tasks.known(view.state(), request.path("id"));
                            CrewRights.requireCompletion(caller, view.state(), task);
                            // A game master who names no player acts for whoever has claimed the task.
                            String player = caller.master() && body.player() == null
                                    ? requireNonNullElse(task.claimedBy(), caller.player())
                                    : players.actingName(caller, body.player());
                            return ManualWork.completing(
                                    task.id(), player, requireNonNullElse(body.outcome(), Outcome.SUCCESS));
                        })
                        .join(),
                request);
    }

    private Replies.Started start(ApiRequest request) {
        Caller caller = request.caller();
        String asked = request.body(Requests.Acting.class).player();
        Task task = Tasks.known(host.view().join().state(), request.path("id"));
        boolean forClaimant =
                asked == null && caller.name() == null && caller.master() && task.work() instanceof Task.Claimed;
        String player = players.actingName(caller, forClaimant ? task.claimedBy() : asked);
        OpenAttempt opened = attempts.open(
                        task.id(),
                        player,
                        Player.HUMAN,
                        ship -> CrewRights.requireTask(caller, ship, Tasks.known(ship, task.id())))
                .join();
        return Replies.Started.of(opened.task().attempt().orElseThrow());
    }

    private Replies.GameRecord settle(ApiRequest request) {
        Requests.GameResult body = request.body(Requests.GameResult.class);
        Caller caller = request.caller();
        String sender = caller.master() ? null : caller.player();
        JsonNode recording = body.recording();
        ShipState ship = host.view().join().state();
        // A resent result can be for a task of an earlier watch. It changes nothing, but still gets its response.
        ship.task(request.path("id")).ifPresent(task -> {
            if (recording == null) {
                boolean withSideEffects =
                        body.sideEffects() != null && !body.sideEffects().isEmpty();
                CrewRights.requireReportedResult(caller, task, withSideEffects);
            } else {
                CrewRights.requireRecordedResult(caller, ship, task);
            }
        });
        Submission.Evidence evidence = recording == null ? reported(body) : recorded(recording);
        return Replies.GameRecord.of(attemptResults
                .settle(new Submission(request.path("id"), body.attemptId(), sender, evidence))
                .join());
    }

    /** Reads a recording that is given as the text of its file, or as a list of its lines as objects. */
    private static Submission.Evidence recorded(JsonNode recording) {
        if (!recording.isTextual() && !recording.isArray()) {
            throw ApiError.bad("'recording' must be the text of a recording, or a list of its lines.");
        }
        return new Submission.Recorded(
                recording.isTextual()
                        ? recording.textValue()
                        : recording.valueStream().map(JsonNode::toString).collect(Collectors.joining("\n")));
    }

    private Submission.Evidence reported(Requests.GameResult body) {
        Outcome outcome = body.outcome();
        Double seconds = body.timeTaken();
        if (outcome == null || seconds == null) {
            throw ApiError.bad("'" + (outcome == null ? "outcome" : "time_taken")
                    + "' is missing. Send 'outcome' and 'time_taken', or a 'recording'.");
        } else if (options.verifiedOnly()) {
            throw new ApiError(ApiError.FORBIDDEN, "This host takes only results that come with their 'recording'.");
        }
        int score = requireNonNullElse(body.score(), 0);
        List<Requests.ReportedEffect> effects = requireNonNullElse(body.sideEffects(), List.of());
        RefusedException.unlessWithin(Message.literal("score"), score, 0, MiniGameResult.MAX_SCORE);
        RefusedException.unlessWithin(Message.literal("time_taken"), seconds, 0, LONGEST_SECONDS);
        RefusedException.unlessWithin(Message.of("range.number_of_side_effects"), effects.size(), 0, MOST_SIDE_EFFECTS);
        return new Submission.Reported(new MiniGameResult(
                outcome,
                score,
                ShipTime.millis(seconds),
                effects.stream().map(TaskRoutes::sideEffect).toList()));
    }

    private static SideEffect sideEffect(Requests.ReportedEffect effect) {
        int most = effect.type() == SideEffect.Type.ADJUST_GLITCH ? 1 : (int) SystemState.FULL;
        double value = effect.value().isBoolean() ? Double.NaN : effect.value().asDouble(Double.NaN);
        String description = requireNonNullElse(effect.description(), "");
        RefusedException.unlessWithin(Message.of("range.side_effect_value"), value, -most, most);
        RefusedException.unlessWithin(
                Message.of("range.length_of_side_effect_description"), description.length(), 0, LONGEST_DESCRIPTION);
        return new SideEffect(effect.type(), effect.target(), value, description);
    }

    private static Replies.TaskRecord record(ShipView view, ApiRequest request) {
        return Replies.TaskRecord.of(
                request.caller().mayKnow(Tasks.known(view.state(), request.path("id")), view.state()));
    }
}
