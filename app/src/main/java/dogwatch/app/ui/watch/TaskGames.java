package dogwatch.app.ui.watch;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.play.CrashReporter;
import dogwatch.app.ui.play.GameReports;
import dogwatch.app.ui.shared.SharedGames;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.fx.overlay.ResultHandler.Exit;
import dogwatch.fx.overlay.ResultReport;
import dogwatch.fx.overlay.ShipPause;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.stations.watch.StatusStrip;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.widgets.Page;
import dogwatch.viewmodels.cards.StakesText;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Opens a task's game in the overlay, and sends its result to the host. */
final class TaskGames {
    /**
     * The callbacks that the watch runs while a game is played.
     *
     * @param passTime is given the seconds of each frame of play for which the ship does not wait
     */
    record Hooks(DoubleConsumer passTime, Runnable closed) {}

    private final Console console;
    private final Look look;

    private final CrashReporter crashReporter;
    private final Player player;
    private final Overlay overlay;
    private final PlayerRecords records;
    private final GameReports reports;
    private final SharedGames shared;
    private final StatusStrip strip;
    private final Node linkLost;
    private final StackPane top;
    private final FrameClock clock;
    private Subscription ticking = Subscription.EMPTY;
    private @Nullable OpenAttempt playing;
    private boolean opening;
    private boolean shipPaused;
    private boolean linkUp = true;
    private @Nullable ShipState latest;
    /** The connection to the ship whose task is being played, or null when no game is open. */
    private @Nullable ShipConnection playingOn;

    @Inject
    TaskGames(
            Console console,
            Look look,
            CrashReporter crashReporter,
            Player player,
            Overlay overlay,
            PlayerRecords records,
            SharedGames shared,
            FrameClock clock) {
        this.clock = clock;
        this.overlay = overlay;
        this.records = records;
        this.console = console;
        this.look = look;

        this.crashReporter = crashReporter;
        this.player = player;
        reports = new GameReports(look);
        this.shared = shared;
        strip = new StatusStrip(look);
        linkLost = Page.strip(look, "link.strip");
        linkLost.setVisible(false);
        top = new StackPane(strip, linkLost);
    }

    void showLink(boolean up) {
        strip.setVisible(up);
        linkLost.setVisible(!up);
        linkUp = up;
        applyPause();
        if (playingOn != null && shipPaused && !up) {
            // With the link down, the end of the ship's pause would be missed, so the player decides when to resume.
            overlay.pause();
        }
    }

    /** Pauses a task's game for as long as the game master has the ship paused. */
    void setShipPaused(boolean paused) {
        shipPaused = paused;
        applyPause();
    }

    private void applyPause() {
        ShipConnection shipConnection = playingOn;
        if (shipConnection != null) {
            Runnable startShip =
                    () -> console.showErrorIfItFails(shipConnection.send(new GameMasterCommand.SetPaused(false)));
            overlay.setShipPause(
                    shipPaused && linkUp
                            ? new ShipPause(Optional.of(startShip).filter(start -> shipConnection.master()))
                            : null);
        }
    }

    /** Updates the status strip above the overlay, and closes a game whose task has ended without it. */
    void show(ShipState ship) {
        latest = ship;
        strip.show(ship);
        OpenAttempt attempt = playing;
        strip.signal(ship, attempt == null ? null : attempt.task().plan().station());
        if (attempt != null && overtaken(attempt, ship)) {
            overlay.close();
            if (ship.running()) {
                console.showNotice(
                        look.text("game.overtaken", attempt.task().plan().title()));
            }
        }
    }

    private boolean overtaken(OpenAttempt attempt, ShipState ship) {
        return overlay.match().filter(match -> !match.over()).isPresent()
                && ship.task(attempt.task().id()).filter(task -> !task.open()).isPresent();
    }

    boolean playing() {
        return playing != null || shared.playing();
    }

    /** Returns whether a game has been requested and has not opened yet. */
    boolean opening() {
        return opening;
    }

    void play(ShipConnection shipConnection, String taskId, String name, Hooks hooks) {
        if (opening || console.covered() || shared.inviteTo(taskId)) {
            return;
        }
        opening = true;
        CompletableFuture<OpenAttempt> known = new CompletableFuture<>();
        FxCallbacks.onFx(known, attempt -> open(shipConnection, attempt, hooks), failure -> opening = false);
        CompletableFuture<OpenAttempt> stored = shipConnection.openEarly(
                taskId, name, Player.atSpeed(player, look.preferences().get().gameSpeed()), known::complete);

        FxCallbacks.onFx(stored, known::complete, failure -> {
            known.completeExceptionally(failure);
            OpenAttempt shown = playing;
            if (shown != null && shown.task().id().equals(taskId)) {
                overlay.close();
            }
            console.showError(failure);
        });
    }

    private void open(ShipConnection shipConnection, OpenAttempt attempt, Hooks hooks) {
        opening = false;
        ResultHandler resultHandler = new TaskResultHandler(shipConnection, attempt, hooks.closed());
        Match<?, ?, ?> match;
        try {
            match = attempt.match();
        } catch (RuntimeException | LinkageError e) {
            resultHandler.closed(new ResultHandler.Exit.Crashed(e));
            return;
        }
        List<MatchRequest.Stake> stakes = reports.stakesOf(attempt.task(), attempt.ship());
        show(attempt.ship());
        playingOn = shipConnection;
        playing = attempt;
        if (!attempt.ship().waitsForGames()) {
            ticking = clock.onFrame(nanos -> {
                if (overlay.phase().equals(Optional.of(OverlayPhase.PLAYING))) {
                    hooks.passTime().accept(nanos / FrameClock.NANOS_PER_SECOND);
                }
            });
        }
        console.open(
                MatchRequest.of(
                        match,
                        MatchRequest.Purpose.TASK,
                        look.texts().get(attempt.task().plan().title()),
                        stakes,
                        resultHandler),
                top);
        applyPause();
    }

    private final class TaskResultHandler implements ResultHandler {
        private final ShipConnection shipConnection;
        private final OpenAttempt attempt;
        private final Runnable closed;
        private boolean countedAsBest;

        TaskResultHandler(ShipConnection shipConnection, OpenAttempt attempt, Runnable closed) {
            this.closed = closed;
            this.shipConnection = shipConnection;
            this.attempt = attempt;
        }

        @Override
        public void journal(Recording<?, ?> soFar) {
            console.expectSave(this, shipConnection.journal(attempt, soFar));
        }

        @Override
        public Optional<String> shipTimeNote() {
            String waits = shipConnection.solo() ? "game.ship_waits" : "game.ship_waits_if_alone";
            return Optional.of(look.text(attempt.ship().waitsForGames() ? waits : "game.ship_runs"));
        }

        @Override
        public boolean abortHasPenalty() {
            return TaskOutcomes.preview(requireNonNull(latest), attempt.task().plan(), Outcome.ABORT).stream()
                    .anyMatch(StakesText::changesShip);
        }

        @Override
        public boolean maySaveLater(Throwable failure) {
            return !(failure instanceof RefusedException);
        }

        @Override
        public CompletableFuture<ResultReport> submit(Recording<?, ?> finished) {
            if (!shipConnection.solo() && !countedAsBest) {
                countedAsBest = true;
                console.showErrorIfItFails(records.playedOnSharedShip(
                        finished.setup().context(),
                        requireNonNull(finished.ending()).result().score()));
            }
            return shipConnection.settle(attempt, finished).thenApply(reports::ofTask);
        }

        @Override
        public void closed(Exit exit) {
            playingOn = null;
            playing = null;
            ticking.unsubscribe();
            ticking = Subscription.EMPTY;
            closed.run();
            if (exit instanceof Exit.Crashed crash) {
                crashReporter.report(
                        attempt.soFar().game(), attempt.soFar().recording().setup(), crash.cause());
            }
            if (!(exit instanceof Exit.Done)) {
                console.showErrorIfItFails(shipConnection.release(attempt));
            }
        }
    }
}
