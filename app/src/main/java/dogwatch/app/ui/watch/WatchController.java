package dogwatch.app.ui.watch;

import static java.util.Objects.requireNonNull;

import com.google.inject.Provider;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.settings.SettingsScreen;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.gamemaster.GameMasterScreen;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.watch.Interruption;
import dogwatch.stations.watch.ShipPace;
import dogwatch.stations.watch.StationActions;
import dogwatch.stations.watch.WatchScreen;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.viewmodels.watch.BannerText;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Runs a watch on this console: updates the screen, and advances a solo ship while the screen is in view. */
public final class WatchController implements StationActions {
    private static final int TASKS_BETWEEN_FORGETTING = 100;

    /** The callbacks for when the player leaves and for when the watch ends. */
    public record Exits(Runnable left, Consumer<ShipView> ended) {}

    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final GameMasterScreens masterScreens;
    private final TaskGames games;
    private final ViewscreenWindow viewscreen;
    private final Provider<SettingsScreen> settings;
    private final SoloShipClock shipClock;

    private final Provider<DeckBreak> deckBreaks;
    private final ScenarioPictures pictures;
    private final ScenarioSounds sounds;

    /** Holds the station's screen, or the game master's. */
    private final StackPane desk = new StackPane();

    private Runnable stopWatching = () -> {};
    private @Nullable WatchScreen screen;
    private @Nullable GameMasterScreen master;
    private @Nullable DeckBreak deckBreak;
    private @Nullable ShipView ship;
    private String player = "";

    private @Nullable ShipConnection shipConnection;
    private @Nullable Exits exits;
    private boolean handedBack;
    private boolean stopped;
    private int tasksStyled;

    @Inject
    WatchController(
            Console console,
            Look look,
            FrameClock clock,
            GameMasterScreens masterScreens,
            TaskGames games,
            ViewscreenWindow viewscreen,
            Provider<SettingsScreen> settings,
            SoloShipClock shipClock,
            Provider<DeckBreak> deckBreaks,
            ScenarioPictures pictures,
            ScenarioSounds sounds) {
        this.pictures = pictures;
        this.sounds = sounds;
        this.deckBreaks = deckBreaks;

        this.settings = settings;
        this.shipClock = shipClock;
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.masterScreens = masterScreens;
        this.games = games;
        this.viewscreen = viewscreen;
    }

    public void start(ShipConnection on, WatchArrival arrival, Exits then) {
        shipConnection = on;
        exits = then;
        ship = arrival.view();
        player = arrival.player();
        screen = new WatchScreen(look, clock, arrival.view(), player, arrival.seat(), this);
        desk.setMinSize(0, 0);
        desk.getChildren().setAll(screen);
        console.show(desk, screen);
        console.giveKeysTo(screen);
        // The menus' pictures are large, and will not be needed for a long time.
        look.sprites().trim();
        if (arrival.asMaster()) {
            openMaster();
        } else if (arrival.view().state().running()) {
            send(screen.seat().takenBy(player));
        }
        sounds.hear(on, arrival.view());
        stopWatching = on.watch(next -> Platform.runLater(() -> show(next)));
        // A game or a prompt disables the pane, which stops this animation. A game advances the ship's clock itself.
        clock.animate(desk, this::passTime);
        FrameClock.minimised(desk).addListener((property, was, minimised) -> {
            if (minimised && on.solo() && deckBreak == null && !console.covered()) {
                openMenu();
            }
        });
        arrival.openGame().ifPresentOrElse(task -> play(task.id()), this::waitForThePlayer);
    }

    /** A lone player's ship waits under the briefing, or paused if the watch is being continued. A shared ship's crew have read it in the lobby. */
    private void waitForThePlayer() {
        if (solo() && state().now() == 0) {
            brief();
        } else if (solo() && state().running() && !state().moderation().paused()) {
            setPace(ShipPace.PAUSED);
            console.showNotice(
                    look.withTextsOf(BannerText.class).text("watch.resumed", look.keyName(KeyControl.PAUSE)));
        }
    }

    /** Shows the briefing, if there is one, to a crew who have come to their stations without passing the lobby. */
    public void brief() {
        if (!state().scenario().script().briefing().isEmpty()) {
            new BriefingPrompt(console, look).showBeforeTheWatch(state());
        }
    }

    public void stop() {
        stopped = true;
        stopWatching.run();
        endDeckBreak();
    }

    /** Shows the link's state. On reconnection, retakes the player's station if the AI crew took it over. */
    public void showLink(boolean up) {
        games.showLink(up);
        if (up && master == null && !handedBack && state().running()) {
            retakeStation();
        }
    }

    private ShipConnection connection() {
        return requireNonNull(shipConnection);
    }

    private void show(ShipView next) {
        if (stopped
                || desk.getScene() == null
                || !next.watchId().equals(requireNonNull(ship).watchId())) {
            stop();
            return;
        }
        if (shipClock.pace() == ShipPace.FAST) {
            Interruption.between(
                            state(), next.state(), requireNonNull(screen).seat().station())
                    .ifPresent(reason -> {
                        setPace(ShipPace.NORMAL);
                        requireNonNull(screen).showStopped(reason);
                    });
        }
        ship = next;
        if (next.state().tasks().size() >= tasksStyled + TASKS_BETWEEN_FORGETTING && !console.covered()) {
            tasksStyled = next.state().tasks().size();
            console.clearStyleCache();
        }
        if (deckBreak != null) {
            requireNonNull(screen).showHidden(next);
            deckBreak.show(next.state());
            if (next.state().posture() == Posture.RED || !next.state().running()) {
                callBackFromDeck();
            }
        } else if (master != null) {
            master.show(next);
        } else if (games.playing()) {
            requireNonNull(screen).showHidden(next);
        } else if (!games.opening()) {
            // The update is skipped while a game is opening, because painting it would delay the game.
            requireNonNull(screen).show(next);
        }
        sounds.hear(connection(), next);
        games.show(next.state());
        games.setShipPaused(next.state().moderation().paused());
        viewscreen.show(connection(), next);
    }

    private void callBackFromDeck() {
        boolean gameWaits = endDeckBreak();
        backToStation();
        String reason = look.text(state().running() ? "deck.red_alert" : "deck.watch_over");
        console.showNotice(gameWaits ? look.text("deck.game_waits", reason) : reason);
    }

    private void passTime(double seconds) {
        if (!state().running()) {
            if (!stopped) {
                stop();
                requireNonNull(exits).ended().accept(requireNonNull(ship));
            }
            return;
        }

        shipClock.pass(seconds, connection(), requireNonNull(ship).watchId());
    }

    private void setPace(ShipPace next) {
        shipClock.setPace(next);
        requireNonNull(screen).showPace(next);
    }

    @Override
    public boolean solo() {
        return connection().solo();
    }

    @Override
    public void togglePause() {
        if (solo()) {
            console.showErrorIfItFails(connection().save());
            setPace(shipClock.pace().toggled(ShipPace.PAUSED));
        } else {
            openMenu();
        }
    }

    @Override
    public void fastForward() {
        if (shipClock.pace() != ShipPace.FAST && ShipSimulation.quiet(state())) {
            send(HostCommand.SKIP_AHEAD);
        } else if (solo()) {
            setPace(shipClock.pace().toggled(ShipPace.FAST));
        }
    }

    private ShipState state() {
        return requireNonNull(ship).state();
    }

    @Override
    public void play(String taskId) {
        retakeStation();
        if (shipClock.pace() == ShipPace.FAST) {
            setPace(ShipPace.NORMAL);
        }
        games.play(
                connection(),
                taskId,
                player,
                new TaskGames.Hooks(
                        seconds -> shipClock.passUnpaced(
                                seconds, connection(), requireNonNull(ship).watchId()),
                        () -> requireNonNull(screen).show(requireNonNull(ship))));
    }

    @Override
    public void send(ShipCommand command) {
        handedBack = command instanceof CrewCommand.HandBack;
        if (command instanceof PanelCommand || command instanceof HandCommand) {
            retakeStation();
        }
        console.showErrorIfItFails(connection().send(command));
    }

    /** Takes the station again if the player does not hold one, as after handing it back. */
    private void retakeStation() {
        if (!state().seated(player)) {
            send(requireNonNull(screen).seat().takenBy(player));
        }
    }

    @Override
    public void openMenu() {
        console.showErrorIfItFails(connection().save());
        Optional<Runnable> runShip =
                state().moderation().paused() && connection().master()
                        ? Optional.of(() -> send(new GameMasterCommand.SetPaused(false)))
                        : Optional.empty();
        new WatchMenu(console, look)
                .open(
                        connection().solo(),
                        new WatchMenu.Choices(
                                this::leave,
                                this::openMaster,
                                this::toggleViewscreen,
                                this::openSettings,
                                () -> send(new CrewCommand.HandBack(player)),
                                this::visitDeck,
                                this::beAHand,
                                runShip));
    }

    private void beAHand() {
        requireNonNull(screen).goToAHand();
    }

    /** Takes the player to the deck, and hands their station to the AI crew meanwhile. */
    private void visitDeck() {
        if (state().posture() == Posture.RED) {
            console.showError(look.text("deck.not_at_red"));
            return;
        }
        send(new CrewCommand.HandBack(player));
        setPace(ShipPace.NORMAL);
        master = null;
        deckBreak = deckBreaks.get();
        deckBreak.begin(connection(), state(), desk, this::passTime, this::backToStation);
    }

    /** Ends any visit to the deck, and returns whether a game was suspended. */
    private boolean endDeckBreak() {
        DeckBreak ending = deckBreak;
        deckBreak = null;
        return ending != null && ending.end();
    }

    private void leave() {
        viewscreen.close();
        if (solo()) {
            sounds.stop();
        }
        stop();
        requireNonNull(exits).left().run();
    }

    private void openSettings() {
        Preferences before = look.preferences().get();
        settings.get().open(console::cover, () -> {
            Preferences after = look.preferences().get();
            if (before.colours() != after.colours() || before.uiScale() != after.uiScale()) {
                restyle();
            }
            console.dismissQuestion();
        });
    }

    /** Rebuilds the station's screen, because widgets read their colours and scale only when they are built. */
    private void restyle() {
        screen = new WatchScreen(
                look,
                clock,
                requireNonNull(ship),
                player,
                requireNonNull(screen).seat(),
                this);
        screen.showPace(shipClock.pace());
        desk.getChildren().setAll(screen);
        console.giveKeysTo(screen);
    }

    @Override
    public void showObjectives() {
        new BriefingPrompt(console, look)
                .showAgain(state(), requireNonNull(screen).latestPicture(), pictures());
    }

    @Override
    public AuthorPictures pictures() {
        return pictures.of(connection(), requireNonNull(ship).watchId());
    }

    /** Opens the game master's screen. The AI crew hold the player's station while it is open. */
    @Override
    public void openMaster() {
        if (!connection().master()) {
            console.showError(look.text("master.needs_code"));
            return;
        }
        GameMasterScreen opened = masterScreens.build(
                requireNonNull(ship),
                player,
                new GameMasterScreen.Actions(
                        this::send,
                        pictures(),
                        new WatchMenu(console, look)::askToEnd,
                        this::toggleViewscreen,
                        this::backToStation));
        setPace(ShipPace.NORMAL);
        master = opened;
        opened.show(requireNonNull(ship));
        desk.getChildren().setAll(opened);
        console.giveKeysTo(opened);
        opened.applyCss();
        opened.firstFocus().requestFocus();
        send(new CrewCommand.HandBack(player));
    }

    private void backToStation() {
        endDeckBreak();
        WatchScreen station = requireNonNull(screen);
        master = null;
        desk.getChildren().setAll(station);
        station.show(requireNonNull(ship));
        console.giveKeysTo(station);

        // A campaign's crew keep their seats from leg to leg, so one who was away takes theirs back even after the end.
        if (station.seat().player(state()).isEmpty() && (state().running() || ShipSimulation.betweenLegs(state()))) {
            send(station.seat().takenBy(player));
        }
    }

    @Override
    public void toggleViewscreen() {
        viewscreen.toggle(connection(), requireNonNull(ship));
    }
}
