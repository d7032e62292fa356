package dogwatch.app.shell;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.ShipHost;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.CrewCommand;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.ShipCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Task;
import dogwatch.stations.StationActions;
import dogwatch.stations.WatchScreen;
import dogwatch.stations.port.ShipPort;
import dogwatch.stations.port.ShipView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** A watch on this console: it keeps the screen up to date, and gives the ship its time while the screen is in view. */
final class WatchDuty implements StationActions {
    private final Console console;
    private final Screens screens;
    private final Look look;
    private final FrameClock clock;
    private final ShipHost host;
    private final ShipPort port;
    private final TaskGames games;
    private final ViewscreenWindow viewscreen;
    private final LongSupplier seeds;
    private Runnable stopWatching = () -> {};
    private @Nullable WatchScreen screen;
    private @Nullable ShipView ship;
    private double owedMillis;

    @Inject
    WatchDuty(
            Console console,
            Screens screens,
            Look look,
            FrameClock clock,
            ShipHost host,
            ShipPort port,
            TaskGames games,
            ViewscreenWindow viewscreen,
            LongSupplier seeds) {
        this.console = console;
        this.screens = screens;
        this.look = look;
        this.clock = clock;
        this.host = host;
        this.port = port;
        this.games = games;
        this.viewscreen = viewscreen;
        this.seeds = seeds;
    }

    void begin(Scenario scenario) {
        console.after(host.begin(scenario, seeds.getAsLong(), true), this::take);
    }

    void resume() {
        console.after(host.resume(), this::take);
    }

    private void take(ShipView first) {
        ship = first;
        screen = new WatchScreen(look, clock, first, this);
        console.show(screen, screen);
        send(new CrewCommand.TakeStation("You", Station.ENGINEERING));
        stopWatching = port.watch(next -> Platform.runLater(() -> show(next)));
        // The screen is disabled under a game or a question, which is what pauses the ship.
        clock.animate(screen, this::passTime);
        for (Task task : first.state().openTasks()) {
            if (task.attempt().filter(attempt -> !attempt.byCrew()).isPresent()) {
                screen.goTo(task.plan().station());
                play(task.id());
            }
        }
    }

    private void show(ShipView next) {
        WatchScreen shown = requireNonNull(screen);
        ship = next;
        if (shown.getScene() == null) {
            stopWatching.run();
            return;
        }
        shown.show(next);
        games.show(next.state());
        viewscreen.show(next.state());
    }

    private void passTime(double seconds) {
        ShipState state = requireNonNull(ship).state();
        if (!state.running()) {
            showEnd(state);
            return;
        }
        if (console.scene().getWindow() instanceof Stage stage && stage.isIconified()) {
            pause();
            return;
        }
        // A frame of over a second means that the machine slept, and the ship should not run on for that.
        owedMillis += Math.min(seconds, 1) * ShipTime.millis(1);
        long whole = Math.round(owedMillis - owedMillis % ShipTime.STEP_MILLIS);
        if (whole > 0) {
            owedMillis -= whole;
            console.expect(host.advance(whole));
        }
    }

    @Override
    public void play(String taskId) {
        games.play(taskId);
    }

    @Override
    public void send(ShipCommand command) {
        console.expect(port.send(command));
    }

    @Override
    public void pause() {
        console.expect(host.save());
        console.ask(
                new Prompt(
                        look.text("pause.caption"),
                        look.text("pause.title"),
                        look.text("pause.detail"),
                        Buttons.primary(
                                look,
                                "resume-watch",
                                look.withKey("pause.resume", KeyControl.BACK),
                                console::dismissQuestion),
                        Buttons.plain(look, "leave-watch", look.text("pause.leave"), () -> leaveFor(screens::start))),
                console::dismissQuestion);
    }

    @Override
    public void toggleViewscreen() {
        viewscreen.toggle(requireNonNull(ship).state());
    }

    private void showEnd(ShipState state) {
        boolean lost = state.standing() == ShipState.Standing.LOST;
        look.play(Sounds.of(lost ? Outcome.FAILURE : Outcome.SUCCESS));
        Prompt end = new Prompt(
                state.scenario().name(),
                look.texts().name("end", state.standing()),
                look.text(
                        "end.detail." + Keys.of(state.standing()),
                        state.count(Task.Status.SUCCEEDED),
                        state.count(Task.Status.FAILED),
                        state.count(Task.Status.EXPIRED),
                        Math.round(state.system(SystemId.HULL).value())),
                Buttons.primary(look, "end-history", look.text("end.history"), () -> leaveFor(screens::history)),
                Buttons.plain(look, "end-start", look.text("end.start"), () -> leaveFor(screens::start)));
        console.ask((lost ? Tone.DANGER : Tone.GOOD).on(end), () -> leaveFor(screens::start));
    }

    private void leaveFor(Runnable next) {
        stopWatching.run();
        next.run();
    }
}
