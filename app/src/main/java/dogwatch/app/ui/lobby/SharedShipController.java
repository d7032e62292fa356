package dogwatch.app.ui.lobby;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.inject.Provider;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.LinkState;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.ui.campaign.BetweenLegsController;
import dogwatch.app.ui.offwatch.DeckController;
import dogwatch.app.ui.shared.SharedGames;
import dogwatch.app.ui.watch.DebriefController;
import dogwatch.app.ui.watch.ScenarioPictures;
import dogwatch.app.ui.watch.ScenarioSounds;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.watch.WatchArrival;
import dogwatch.app.ui.watch.WatchController;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.stations.viewscreen.CampaignViewscreen;
import dogwatch.stations.viewscreen.Viewscreen;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.viewmodels.campaign.Voting;
import dogwatch.viewmodels.phones.PhoneSeats;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Runs this console on a shared ship: switches between lobby, seat and debrief, and reports a lost link. */
final class SharedShipController {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final JoinController joinController;
    private final HostingController hosting;
    private final DebriefController debriefs;
    private final ViewscreenWindow viewscreenWindow;
    private final ScenarioPictures pictures;
    private final ScenarioSounds sounds;
    private final SharedGames sharedGames;
    private final Provider<WatchChanger> changers;
    private final Provider<DeckController> decks;
    private final Provider<WatchController> watches;
    private final Provider<BetweenLegsController> charts;
    private final List<Runnable> subscriptions = new ArrayList<>();
    private volatile @Nullable RemoteShipConnection connection;
    private @Nullable ShipView ship;
    private @Nullable WatchController watch;
    private @Nullable BetweenLegsController chart;
    private Optional<CampaignView> campaign = Optional.empty();
    private Optional<CrewSeat> wanted = Optional.empty();
    private LinkState.@Nullable Up lastLink;

    /** Updates the lobby or the viewscreen. A {@link WatchController} updates its own screen. */
    private Consumer<ShipView> follower = view -> {};

    private boolean inLobby;
    private boolean projecting;
    private boolean projectingChart;
    private boolean ended;

    @Inject
    SharedShipController(
            Console console,
            Look look,
            FrameClock clock,
            JoinController joinController,
            HostingController hosting,
            DebriefController debriefs,
            ViewscreenWindow viewscreenWindow,
            ScenarioPictures pictures,
            ScenarioSounds sounds,
            SharedGames sharedGames,
            Provider<WatchChanger> changers,
            Provider<DeckController> decks,
            Provider<WatchController> watches,
            Provider<BetweenLegsController> charts) {
        this.charts = charts;
        this.decks = decks;
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.joinController = joinController;
        this.hosting = hosting;
        this.debriefs = debriefs;
        this.viewscreenWindow = viewscreenWindow;
        this.pictures = pictures;
        this.sounds = sounds;
        this.sharedGames = sharedGames;
        this.changers = changers;
        this.watches = watches;
    }

    /** The campaign is followed first, because the host sends each change of it just before a view of the ship. */
    void begin(RemoteShipConnection joined, Optional<CrewSeat> seat) {
        connection = joined;
        wanted = seat;
        subscriptions.add(joined.campaign().watchCampaign(next -> Platform.runLater(() -> campaign = next)));
        subscriptions.add(joined.watch(next -> Platform.runLater(() -> show(next))));
        subscriptions.add(joined.watchLink(link -> Platform.runLater(() -> show(link))));
        sharedGames.follow(joined, () -> !projecting);
    }

    JoinTarget destination() {
        return connection().rejoinTarget();
    }

    String name() {
        return connection().name();
    }

    /** Leaves the ship. The future completes when the host has been told. */
    CompletableFuture<Void> end() {
        if (ended) {
            return CompletableFuture.completedFuture(null);
        }
        ended = true;
        subscriptions.forEach(Runnable::run);
        sharedGames.stop();
        leaveScreen();
        viewscreenWindow.close();
        viewscreenWindow.showPhones(Optional.empty());
        viewscreenWindow.showCampaign(Optional.empty(), Voting.ALONE);
        sounds.stop();
        console.unveil();
        return connection().leave();
    }

    /** Closes the connection when the program exits. Safe to call on any thread. */
    void disconnect() {
        Optional.ofNullable(connection).ifPresent(RemoteShipConnection::close);
    }

    private RemoteShipConnection connection() {
        return requireNonNull(connection);
    }

    /** The first view of the ship comes just before the first word of the link. */
    private LinkState.Up link() {
        return requireNonNullElse(
                lastLink,
                new LinkState.Up(
                        List.of(), new PhoneSeats(connection().address().toString(), "", List.of())));
    }

    private void show(ShipView next) {
        boolean anotherWatch = ship == null || !ship.watchId().equals(next.watchId());
        boolean nextLeg = anotherWatch
                && ship != null
                && campaign.isPresent()
                && next.state().running();
        ship = next;
        if (ended) {
            return;
        } else if (nextLeg && !projecting) {
            beginLeg(next.state());
        } else if (anotherWatch && !projecting) {
            console.closeGame();
            showLobby();
            wanted.ifPresent(this::takeSeat);
            wanted = Optional.empty();
        } else if (projecting && (anotherWatch || projectingChart != betweenLegs())) {
            showViewscreen();
        }
        sounds.hear(connection(), next);
        if (watch == null) {
            viewscreenWindow.show(connection(), next);
        }
        viewscreenWindow.showCampaign(campaign, votingAsWatched());
        follower.accept(next);
    }

    private boolean betweenLegs() {
        return campaign.filter(view -> view.campaign().stage() != Campaign.Stage.ON_A_LEG)
                .isPresent();
    }

    private Voting votingAsWatched() {
        return Voting.watched(
                requireNonNull(ship).state(), campaign.map(CampaignView::votes).orElse(List.of()));
    }

    /** Takes the player from wherever they are to their station, or the game master to their screen. */
    private void beginLeg(ShipState leg) {
        // Where no code is asked for, every console may be the game master, and one in the lobby has not chosen to be.
        boolean mastering = connection().master() && !inLobby;
        leaveScreen();
        console.closeGame();
        Optional<CrewSeat> seat = CrewSeat.heldBy(name(), leg);
        if (seat.isPresent()) {
            openWatchScreen(seat.get(), false);
            requireNonNull(watch).brief();
        } else if (mastering) {
            openWatchScreen(CrewSeat.of(Station.ENGINEERING), true);
        } else {
            showLobby();
        }
    }

    private void showBetweenLegs() {
        if (!betweenLegs()) {
            showLobby();
            return;
        }
        leaveScreen();
        chart = charts.get();
        // A leg's beginning is taken from the ship, which also says who sits where.
        chart.showBetweenLegs(connection(), name(), new BetweenLegsController.Exits(this::showLobby, () -> {}));
    }

    /** Between legs a seat is also a vote, so a player who becomes the game master or the viewscreen gives theirs up. */
    private void giveUpSeat(Runnable then) {
        if (betweenLegs() && requireNonNull(ship).state().seated(name())) {
            console.whenDone(connection().send(new CrewCommand.HandBack(name())), done -> then.run());
        } else {
            then.run();
        }
    }

    @Exhaustive(value = LinkState.class, otherwise = LinkState.Refused.class)
    private void show(LinkState link) {
        if (ended || (ship == null && link instanceof LinkState.Down)) {
            return;
        }
        if (link instanceof LinkState.Up up) {
            lastLink = up;
            viewscreenWindow.showPhones(Optional.of(up.phones()));
            console.unveil();
            follower.accept(requireNonNull(ship));
        } else {
            if (link instanceof LinkState.Removed) {
                // A game would hide the notice, and its result could no longer be sent.
                console.closeGame();
                leaveScreen();
            }
            sounds.stop();
            console.veil(Tone.DANGER.on(LinkPrompt.of(look, link, joinController::leave)));
        }
        viewscreenWindow.showLink(link instanceof LinkState.Up);
        if (watch != null) {
            watch.showLink(link instanceof LinkState.Up);
        }
    }

    private void leaveScreen() {
        if (watch != null) {
            watch.stop();
        }
        watch = null;
        if (chart != null) {
            chart.stop();
        }
        chart = null;
        debriefs.cancel();
        follower = view -> {};
        projecting = false;
        inLobby = false;
    }

    /** Shows the lobby. Does nothing until the ship's first view arrives, which opens the lobby anyway. */
    void showLobby() {
        if (ship == null || ended) {
            return;
        }
        leaveScreen();
        inLobby = true;
        LobbyScreen.Actions actions = new LobbyScreen.Actions(
                this::takeSeat,
                () -> giveUpSeat(() -> sitDown(CrewSeat.of(Station.ENGINEERING), true)),
                () -> giveUpSeat(this::showViewscreen),
                this::showBetweenLegs,
                () -> console.showErrorIfItFails(connection().send(new GameMasterCommand.SetPaused(false))),
                () -> debrief(requireNonNull(ship)),
                () -> decks.get().openBetweenWatches(connection().deck(), this::showLobby),
                name -> joinController.rejoin(this, destination(), name),
                code -> joinController.rejoin(this, destination().withCode(code), name()),
                joinController::askToLeave);
        Optional<LobbyHostControls> hostControls =
                hosting.server().map(server -> new LobbyHostControls(console, look, server, hosting, name()));
        LobbyScreen lobby = new LobbyScreen(
                look, changers.get().on(connection()), connection(), hostControls, campaign.isPresent(), actions);
        follower = view -> lobby.show(view.state(), campaign.map(CampaignView::campaign), link());
        follower.accept(requireNonNull(ship));
        console.show(lobby.node(), lobby.firstFocus());
    }

    private void takeSeat(CrewSeat seat) {
        console.whenDone(connection().send(seat.takenBy(name())), taken -> sitDown(seat, false));
    }

    private void sitDown(CrewSeat seat, boolean asMaster) {
        if (betweenLegs() && !ended) {
            showBetweenLegs();
        } else {
            openWatchScreen(seat, asMaster);
        }
    }

    private void openWatchScreen(CrewSeat seat, boolean asMaster) {
        if (ended) {
            return;
        }
        leaveScreen();
        watch = watches.get();
        watch.start(
                connection(),
                new WatchArrival(requireNonNull(ship), name(), seat, asMaster),
                new WatchController.Exits(this::leaveSeat, this::debrief));
    }

    private void leaveSeat() {
        if (requireNonNull(ship).state().running()) {
            console.showErrorIfItFails(connection().send(new CrewCommand.HandBack(name())));
        }
        showLobby();
    }

    private void showViewscreen() {
        leaveScreen();
        projecting = true;
        projectingChart = betweenLegs();
        Node picture = projectingChart ? chartPicture() : shipPicture();
        picture.setOnKeyPressed(event -> {
            if (look.bindings().is(event, KeyControl.BACK)) {
                showLobby();
            }
        });
        picture.setOnMouseClicked(event -> showLobby());
        follower.accept(requireNonNull(ship));
        console.show(picture, picture);
    }

    private Node shipPicture() {
        Viewscreen picture = new Viewscreen(
                look, clock, pictures.of(connection(), requireNonNull(ship).watchId()));
        follower = view -> {
            picture.showPhones(link().phones());
            picture.show(view);
        };
        return picture;
    }

    private Node chartPicture() {
        CampaignViewscreen picture = new CampaignViewscreen(look, clock);
        follower = view -> campaign.ifPresent(open -> {
            picture.show(open.campaign(), votingAsWatched());
            picture.showPhones(link().phones(), view.state());
        });
        return picture;
    }

    private void debrief(ShipView over) {
        leaveScreen();
        if (campaign.isPresent()) {
            debriefs.showAfterLeg(
                    connection(),
                    over,
                    BetweenLegsController.onwardKey(campaign.get().campaign()),
                    this::showBetweenLegs);
            return;
        }
        debriefs.show(
                connection(),
                over.watchId(),
                over.state(),
                hosting.server().isPresent() ? joinController::chooseWatch : this::showLobby,
                this::showLobby);
    }
}
