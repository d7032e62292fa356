package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.CatalogueEntry;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Seeds;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.app.http.wire.ShipReport;
import dogwatch.app.http.wire.StoryReport;
import dogwatch.app.store.ResultTables;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.Optional;

/** The routes of the ship itself, its catalogue and its results. */
final class ShipRoutes {
    private static final int USUAL_PAGE = 100;
    private static final int LONGEST_PAGE = 1000;
    private static final int FARTHEST_OFFSET = 1_000_000;

    private final ShipHost host;
    private final PlayerRecords playerRecords;
    private final GameRegistry games;
    private final HostOptions options;
    private final ConnectedConsoles consoles;
    private final PlayerRegister players;

    ShipRoutes(HostServices services, HostOptions options, ConnectedConsoles consoles, PlayerRegister players) {
        this.consoles = consoles;
        this.players = players;
        host = services.host();
        playerRecords = services.logbook();
        games = services.games();
        this.options = options;
    }

    List<Route> all() {
        return List.of(
                Route.get("/api/minigames", "The catalogue of games")
                        .answering(Route.Form.LIST, CatalogueEntry.class, request -> catalogue()),
                Route.get("/api/minigames/{type}", "One game").gives(CatalogueEntry.class, this::game),
                Route.get("/api/ship", "The ship as its whole crew knows it")
                        .gives(
                                ShipReport.class,
                                request -> ShipReport.of(host.view().join())),
                Route.get("/api/hands/{id}", "What a hand sees and can do, for its holder")
                        .gives(HandView.class, this::hand),
                Route.get("/api/story", "The story: what is to come, its flags and its hidden objectives")
                        .withAccess(Route.Access.MASTER)
                        .gives(
                                StoryReport.class,
                                request -> StoryReport.of(host.view().join().state())),
                Route.post("/api/commands", "Works a control of a panel, or of the game master")
                        .withTakes(ShipCommand.class)
                        .gives(ShipReport.class, this::command),
                Route.post("/api/watch", "Begins a new watch in place of this one")
                        .withAccess(Route.Access.MASTER)
                        .withTakes(Requests.NewWatch.class)
                        .answering(Route.Form.CREATED, ShipReport.class, this::newWatch),
                Route.get("/api/results", "The results of every watch's games, newest first")
                        .withQueries(List.of("limit", "offset"))
                        .answering(Route.Form.LIST, Replies.GameRecord.class, this::results));
    }

    private List<CatalogueEntry> catalogue() {
        ShipView view = host.view().join();
        return games.all().stream()
                .map(game -> game.info().definition())
                .map(game -> CatalogueEntry.of(game, view.offers(game.type())))
                .toList();
    }

    private CatalogueEntry game(ApiRequest request) {
        return catalogue().stream()
                .filter(entry -> entry.type().equals(request.path("type")))
                .findFirst()
                .orElseThrow(() -> new ApiError(
                        ApiError.NOT_FOUND,
                        "The path names an " + NameMatcher.unknown("game", request.path("type"), games.types())));
    }

    private HandView hand(ApiRequest request) {
        String typed = request.path("id");
        HandId hand = Keys.parse(HandId.class, typed)
                .orElseThrow(() -> new ApiError(
                        ApiError.NOT_FOUND,
                        "The path names an " + NameMatcher.unknown("hand", typed, Keys.all(HandId.class))));
        ShipState ship = host.view().join().forCrewAt(null).state();
        CrewRights.requireHand(request.caller(), ship, hand);
        return HandViews.of(ship, hand);
    }

    private ShipReport command(ApiRequest request) {
        ShipCommand command = Commands.read(request.json());
        if (command instanceof CrewCommand.TakeStation take) {
            consoles.beforeTakingStation(players.actingName(request.caller(), take.player()));
        } else if (command instanceof CrewCommand.TakeHand take) {
            consoles.beforeTakingStation(players.actingName(request.caller(), take.player()));
        }
        return ShipReport.of(host.change(view -> allowed(command, request.caller(), view.state()))
                .join());
    }

    /** Returns the command with its player's name checked. Any command that is not listed here is the game master's. */
    private ShipCommand allowed(ShipCommand command, Caller caller, ShipState ship) {
        if (command instanceof CrewCommand.TakeStation take) {
            return new CrewCommand.TakeStation(players.actingName(caller, take.player()), take.station());
        } else if (command instanceof CrewCommand.TakeHand take) {
            return new CrewCommand.TakeHand(players.actingName(caller, take.player()), take.hand());
        } else if (command instanceof HandCommand control) {
            CrewRights.requireHand(caller, ship, control.hand());
        } else if (command instanceof CrewCommand.HandBack back) {
            return new CrewCommand.HandBack(players.actingName(caller, back.player()));
        } else if (command instanceof CrewCommand.DoByHand order) {
            CrewRights.requireStation(
                    caller, ship, Tasks.known(ship, order.taskId()).plan().station());
        } else if (command instanceof CrewCommand.CallBack back) {
            CrewRights.requireCallBack(caller, ship, Tasks.known(ship, back.taskId()));
        } else if (command instanceof CrewCommand.ChooseCure choice) {
            CrewRights.requireStation(
                    caller, ship, Tasks.known(ship, choice.taskId()).plan().station());
        } else if (command instanceof CrewCommand.StartRepair start) {
            CrewRights.requireStation(caller, ship, start.system().station());
        } else if (command instanceof CrewCommand.Ask ask) {
            CrewRights.requireStation(caller, ship, ask.from());
        } else if (command instanceof CrewCommand.Decide decide) {
            // A game master who names no player decides outright.
            boolean outright = caller.master() && decide.player() == null;
            return outright
                    ? decide
                    : new CrewCommand.Decide(
                            decide.decisionId(), decide.option(), players.actingName(caller, decide.player()));
        } else if (command instanceof PanelCommand control) {
            CrewRights.requireStation(caller, ship, control.station());
        } else {
            caller.needMaster();
            gameNamedBy(command).filter(type -> games.find(type).isEmpty()).ifPresent(type -> {
                throw ApiError.bad("The body has an " + NameMatcher.unknown("game", type, games.types()));
            });
        }
        return command instanceof GameMasterCommand.SetOffset offset
                ? new GameMasterCommand.SetOffset(players.named(offset.player()), offset.steps())
                : command;
    }

    private static Optional<String> gameNamedBy(ShipCommand command) {
        if (command instanceof GameMasterCommand.RaiseTask raise) {
            return Optional.ofNullable(raise.minigameId());
        }
        return command instanceof GameMasterCommand.SetGameEnabled set
                ? Optional.of(set.minigameType())
                : Optional.empty();
    }

    /**
     * Begins a new watch. File names are not accepted, so that nobody on the network can make the host read its files.
     */
    private ShipReport newWatch(ApiRequest request) {
        Requests.NewWatch body = request.body(Requests.NewWatch.class);
        JsonNode given = body.scenario();
        Scenario scenario = given.isObject()
                ? ApiRequest.reading(() -> ScenarioReader.read(given.toString(), "The scenario", games.types())
                        .scenario())
                : ScenarioReader.shipped(
                        NameMatcher.match(given.asText(), ScenarioReader.SHIPPED)
                                .orElseThrow(() -> ApiError.bad("The body has an "
                                        + NameMatcher.unknown("scenario", given.asText(), ScenarioReader.SHIPPED))),
                        games.types());
        return ShipReport.of(host.host(
                        scenario,
                        requireNonNullElse(body.seed(), Seeds.fresh()),
                        requireNonNullElse(body.difficulty(), WatchDifficulty.NORMAL),
                        options.roster(),
                        Boolean.TRUE.equals(body.paused()))
                .join());
    }

    private List<Replies.GameRecord> results(ApiRequest request) {
        return playerRecords
                .history(
                        ResultTables.Source.WATCH,
                        request.query("offset", 0, FARTHEST_OFFSET, 0),
                        request.query("limit", 1, LONGEST_PAGE, USUAL_PAGE))
                .join()
                .stream()
                .map(Replies.GameRecord::of)
                .toList();
    }
}
