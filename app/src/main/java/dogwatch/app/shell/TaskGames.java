package dogwatch.app.shell;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.Berth;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.OpenAttempt;
import dogwatch.fx.overlay.Engagement;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.Referee;
import dogwatch.fx.overlay.Report;
import dogwatch.fx.overlay.ShipPause;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.stations.watch.ShipTones;
import dogwatch.stations.watch.StakesText;
import dogwatch.stations.watch.StatusStrip;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.ship.rules.tasks.Tasks;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Later;
import dogwatch.styles.widgets.Page;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Opens a task's game in the overlay, and carries its result to the host. */
final class TaskGames {
    private final Console console;
    private final Look look;

    private final Faults faults;
    private final Player player;
    private final Overlay overlay;
    private final Logbook logbook;
    private final StakesText narrator;
    private final StatusStrip strip;
    private final Node linkLost;
    private final StackPane top;
    private boolean opening;
    private boolean shipPaused;
    private boolean linkUp = true;
    private @Nullable ShipState latest;
    /** The ship whose task is being played, while its game is open. */
    private @Nullable Berth playingOn;

    @Inject
    TaskGames(Console console, Look look, Faults faults, Player player, Overlay overlay, Logbook logbook) {
        this.overlay = overlay;
        this.logbook = logbook;
        this.console = console;
        this.look = look;

        this.faults = faults;
        this.player = player;
        narrator = new StakesText(look.texts());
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
            // The end of the pause could not be heard now, so the player decides when to go on.
            overlay.pause();
        }
    }

    /** A task's game runs only while the game master lets the ship run. */
    void setShipPaused(boolean paused) {
        shipPaused = paused;
        applyPause();
    }

    private void applyPause() {
        Berth berth = playingOn;
        if (berth != null) {
            Runnable startShip = () -> console.expect(berth.send(new GameMasterCommand.SetPaused(false)));
            overlay.setShipPause(
                    shipPaused && linkUp
                            ? new ShipPause(Optional.of(startShip).filter(start -> berth.master()))
                            : null);
        }
    }

    /** Keeps the overlay's strip up to date. */
    void show(ShipState ship) {
        latest = ship;
        strip.show(ship);
        strip.signal(ship, null);
    }

    /** Whether a game has been asked for and has not yet come. */
    boolean opening() {
        return opening;
    }

    void play(Berth berth, String taskId, String name) {
        if (opening || console.covered()) {
            return;
        }
        opening = true;
        Later.onFx(
                berth.open(
                        taskId,
                        name,
                        Player.atSpeed(player, look.preferences().get().gameSpeed())),
                attempt -> open(berth, attempt),
                failure -> {
                    opening = false;
                    console.tell(failure);
                });
    }

    private void open(Berth berth, OpenAttempt attempt) {
        opening = false;
        Referee referee = new TaskReferee(berth, attempt);
        Match<?, ?, ?> match;
        try {
            match = attempt.match();
        } catch (RuntimeException | LinkageError e) {
            referee.closed(new Referee.Exit.Crashed(e));
            return;
        }
        List<Engagement.Stake> stakes =
                List.of(stake(attempt, "stake.win", Outcome.SUCCESS), stake(attempt, "stake.lose", Outcome.FAILURE));
        show(attempt.ship());
        playingOn = berth;
        console.open(
                Engagement.of(
                        match,
                        Engagement.Purpose.TASK,
                        look.texts().get(attempt.task().plan().title()),
                        stakes,
                        referee),
                top);
        applyPause();
    }

    private Engagement.Stake stake(OpenAttempt attempt, String labelKey, Outcome outcome) {
        String consequence = narrator.inFull(
                TaskOutcomes.preview(attempt.ship(), attempt.task().plan(), outcome));
        return new Engagement.Stake(look.text(labelKey), Tone.of(outcome), consequence);
    }

    private Report report(List<ShipEvent> events) {
        return new Report(
                events.stream()
                        .filter(StakesText::changesShip)
                        .map(this::change)
                        .toList(),
                OptionalInt.empty());
    }

    private Report.Change change(ShipEvent event) {
        LogLines.Line line = LogLines.withoutCause(event);
        Report.GaugeMove gauge = event instanceof ShipEvent.HealthChanged health
                ? new Report.GaugeMove(health.from(), health.to())
                : null;
        return new Report.Change(look.texts().get(line.words()), ShipTones.of(line.news()), gauge);
    }

    private final class TaskReferee implements Referee {
        private final Berth berth;
        private final OpenAttempt attempt;
        private boolean countedAsBest;

        TaskReferee(Berth berth, OpenAttempt attempt) {
            this.berth = berth;
            this.attempt = attempt;
        }

        @Override
        public void journal(Recording<?, ?> soFar) {
            console.expectSave(this, berth.journal(attempt, soFar));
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
        public CompletableFuture<Report> settle(Recording<?, ?> finished) {
            if (!berth.solo() && !countedAsBest) {
                countedAsBest = true;
                console.expect(logbook.playedOnSharedShip(finished));
            }
            return berth.settle(attempt, finished).thenApply(TaskGames.this::report);
        }

        @Override
        public void closed(Exit exit) {
            playingOn = null;
            if (exit instanceof Exit.Crashed crash) {
                faults.report(
                        attempt.soFar().game(), attempt.soFar().recording().setup(), crash.cause());
            }
            if (!(exit instanceof Exit.Done)) {
                console.expect(berth.release(attempt));
            }
        }
    }
}
