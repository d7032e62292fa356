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
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.hands.HandId;
import java.util.List;

/** The routes of the ship itself, its catalogue and its results. */
final class ShipRoutes {
    private static final int USUAL_PAGE = 100;
    private static final int LONGEST_PAGE = 1000;
    private static final int FARTHEST_OFFSET = 1_000_000;

    private final ShipHost host;
    private final PlayerRecords playerRecords;
    private final GameRegistry games;
    private final HostOptions options;
    private final CallerCommands commands;

    ShipRoutes(HostServices services, HostOptions options, CallerCommands commands) {
        this.commands = commands;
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
                        .gives(
                                ShipReport.class,
                                request -> ShipReport.of(
                                        commands.carryOut(Commands.read(request.json()), request.caller()))),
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
