package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.page.PageCalls;
import dogwatch.app.http.page.PageFiles;
import dogwatch.app.http.page.PageStream;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.BodyReader;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.page.PageGames;
import dogwatch.app.page.PageScene;
import dogwatch.app.page.view.PageAction;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.talk.CrewAction;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** The phone page's files, and the routes by which it joins, follows the ship and acts. A page's token is always a crew token. */
final class PageRoutes {
    private final HostServices services;
    private final ConnectedConsoles consoles;
    private final CallerCommands commands;
    private final JoinRoutes joining;
    private final PageGames games;
    private final PageFiles files;

    PageRoutes(
            HostServices services,
            HostOptions options,
            ConnectedConsoles consoles,
            CallerCommands commands,
            JoinRoutes joining) {
        this.services = services;
        this.consoles = consoles;
        this.commands = commands;
        this.joining = joining;
        games = new PageGames(services.games());
        files = new PageFiles(games, options.guarded());
    }

    List<Route> all() {
        return List.of(
                Route.get("/", "The page for phones")
                        .withAccess(Route.Access.ANYONE)
                        .does(Route.Form.FILE, request -> files.sendPage(request.http())),
                Route.get("/page/{folder}/{name}", "One of the page's scripts, styles, fonts or pictures")
                        .withAccess(Route.Access.ANYONE)
                        .withQueries(List.of("tint"))
                        .does(
                                Route.Form.FILE,
                                request -> files.send(request.http(), request.path("folder"), request.path("name"))),
                Route.post(PageCalls.ROOT + "/join", "Trades a join code for a page's token")
                        .withAccess(Route.Access.ANYONE)
                        .withTakes(PageCalls.Join.class)
                        .gives(Replies.Pass.class, this::join),
                Route.post(PageCalls.ROOT + "/arrive", "Connects a page, and gives it its seat back")
                        .withAccess(Route.Access.PAGE)
                        .withTakes(PageCalls.Arrival.class)
                        .gives(PageCalls.Welcome.class, this::arrive),
                Route.get(PageCalls.ROOT + "/views", "What the page shows, as a stream of changes")
                        .withAccess(Route.Access.PAGE)
                        .does(Route.Form.STREAM, this::views),
                Route.post(PageCalls.ROOT + "/ping", "Says that the page is still in view")
                        .withAccess(Route.Access.PAGE)
                        .does(Route.Form.NOTHING, request -> attend(request.caller())),
                Route.post(PageCalls.ROOT + "/press", "Does what one of the page's buttons does")
                        .withAccess(Route.Access.PAGE)
                        .does(Route.Form.NOTHING, this::press),
                Route.post(PageCalls.ROOT + "/leave", "Leaves the ship")
                        .withAccess(Route.Access.PAGE)
                        .does(Route.Form.NOTHING, request -> consoles.sayGoodbye(request.caller())),
                Route.get(PageCalls.ROOT + "/picture", "One of the scenario's pictures that has been shown")
                        .withAccess(Route.Access.PAGE)
                        .withQueries(List.of("name"))
                        .gives(MediaFile.class, this::picture));
    }

    private Replies.Pass join(ApiRequest request) {
        PageCalls.Join body = request.body(PageCalls.Join.class);
        return joining.admitAsCrew(body.code(), body.name(), request.http().ip());
    }

    private PageCalls.Welcome arrive(ApiRequest request) {
        Caller caller = request.caller();
        Optional<CrewSeat> lastSeat = Optional.ofNullable(
                        request.body(PageCalls.Arrival.class).seat())
                .flatMap(CrewSeat::parse)
                .filter(PhoneSeats::suits);
        consoles.heardFromPage(caller);
        String notice = "";
        // The ship is asked for afresh, as the seat may have gone to the AI crew a moment ago.
        ShipState ship = services.host().view().join().state();
        if (lastSeat.isPresent()
                && !ship.seated(caller.player())
                && sceneFor(caller).seating()) {
            notice = retake(lastSeat.get(), caller);
        }
        consoles.keptSeats().release(caller.player());
        return new PageCalls.Welcome(files.build(), notice);
    }

    /** Takes the seat, or returns why that cannot be done. */
    private String retake(CrewSeat seat, Caller caller) {
        try {
            commands.carryOut(seat.takenBy(caller.player()), caller);
            return "";
        } catch (CompletionException refused) {
            if (refused.getCause() instanceof RefusedException || refused.getCause() instanceof ApiError) {
                return ErrorText.say("page.seat_lost", ErrorText.describe(refused.getCause()));
            }
            throw refused;
        }
    }

    private PageScene sceneFor(Caller caller) {
        return new PageScene(
                caller.player(),
                consoles.ship(),
                consoles.campaign(),
                services.matches().updateFor(caller.player()),
                new PhoneSeats("", "", consoles.keptSeats().all()),
                () -> services.deck().of(caller.player()).view().join().life());
    }

    private void views(ApiRequest request) {
        PageStream stream = new PageStream(games, () -> sceneFor(request.caller()));
        consoles.streamToPage(request, stream::next);
    }

    /** A page pings only while it is in view, so a ping also says that its player is looking at their game. */
    private void attend(Caller caller) {
        consoles.heardFromPage(caller);
        MatchUpdate update = services.matches().updateFor(caller.player());
        MatchStatus status = update.status();
        if (status != null && (status.presence() == Presence.AWAITED || status.presence() == Presence.STOOD_IN_FOR)) {
            obey(new MatchCommand.Attend(status.id(), true), caller);
        }
        // A page cannot play the off-watch games, and must not keep their players waiting for its answer.
        update.invitations().stream()
                .filter(invitation -> !games.has(invitation.game()))
                .forEach(invitation -> obey(new MatchCommand.Decline(invitation.matchId()), caller));
    }

    @Exhaustive(value = PageAction.class, otherwise = PageAction.Work.class)
    private void press(ApiRequest request) {
        Caller caller = request.caller();
        PageAction action = request.consoleBody(PageCalls.Pressed.class).action();
        consoles.heardFromPage(caller);
        if (action instanceof PageAction.OnShip onShip) {
            commands.carryOut(Commands.read(present(onShip.command())), caller);
        } else if (action instanceof PageAction.InCampaign inCampaign) {
            CampaignOrder order = BodyReader.read(present(inCampaign.order()), CampaignOrder.class);
            services.campaigns()
                    .decideAs(caller.player(), false, order.toCommand(), order.step())
                    .join();
        } else if (action instanceof PageAction.InMatch inMatch) {
            obey(present(inMatch.command()), caller);
        } else {
            work((PageAction.Work) present(action), caller);
        }
    }

    private static <T> T present(@Nullable T part) {
        if (part == null) {
            throw ApiError.bad(ErrorText.say("page.incomplete"));
        }
        return part;
    }

    private void work(PageAction.Work work, Caller caller) {
        ControlInput input = new ControlInput(present(work.control()), work.value());
        String matchId = work.matchId();
        if (matchId != null) {
            obey(PageAction.move(matchId, CrewAction.Work.of(input)), caller);
            return;
        }
        HandSeat seat = consoles.ship()
                .state()
                .hands()
                .ofPlayer(caller.player())
                .orElseThrow(() -> ApiError.forbidden(ErrorText.say("page.no_hand")));
        commands.carryOut(new HandCommand.WorkChore(seat.id(), input), caller);
    }

    private void obey(MatchCommand command, Caller caller) {
        services.matches()
                .obey(caller.player(), command, (ship, task) -> CrewRights.requireTask(caller, ship, task))
                .join();
    }

    private MediaFile picture(ApiRequest request) {
        return services.host()
                .media(
                        consoles.ship().watchId(),
                        requireNonNullElse(request.http().queryParam("name"), ""),
                        false)
                .join();
    }
}
