package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;

/** Adds to the window what tests need to stand watches and play games as a person would. */
public abstract class ConsoleTest extends WindowTest {
    private static final int LONGEST_PHASE_FRAMES = Ticks.of(120);

    /** Starts a watch from the start screen, on a scenario given as JSON. */
    protected final void beginWatch(String json) {
        FxThread.run(() -> get(ScreenNavigator.class)
                .offer(ScenarioReader.read(json, "test", games().types()).scenario()));
        click("start-watch");
        settle();
    }

    /** Dismisses the briefing of a watch that has just begun, if its scenario has one. */
    protected final void skipBriefing() {
        settle();
        if (present("begin-watch")) {
            click("begin-watch");
        }
    }

    /** Lets so many seconds of the ship's time pass, and the panels catch up. */
    protected final void pass(double seconds) {
        get(ShipHost.class).advance(ShipTime.millis(seconds)).join();
        settle();
    }

    protected final ShipState ship() {
        return get(ShipHost.class).view().join().state();
    }

    /** Newest first. */
    protected final List<StoredResult> stored() {
        return get(PlayerRecords.class).history(ResultTables.Source.ALL, 0, 100).join();
    }

    /** Opens a practice run and stops at its briefing. */
    protected final void brief(String type, int difficulty, long seed, Modifier... modifiers) {
        PracticeRun drill = new PracticeRun(
                get(GameRegistry.class).find(type).orElseThrow(),
                difficulty,
                List.of(modifiers),
                OptionalLong.of(seed));
        FxThread.run(() -> get(PracticeGames.class).practise(drill));
        settle();
    }

    /** Opens a deck game's practice run in company, and goes on to tick 0. */
    protected final void practise(String type, int difficulty, long seed, Party party) {
        PracticeRun drill = new PracticeRun(
                get(GameRegistry.class).find(type).orElseThrow(), difficulty, List.of(), OptionalLong.of(seed), party);
        FxThread.run(() -> get(PracticeGames.class).practise(drill));
        settle();
        begin();
    }

    /** Opens a practice run and goes through the briefing and the count-in, to tick 0. */
    protected final void practise(String type, int difficulty, long seed, Modifier... modifiers) {
        brief(type, difficulty, seed, modifiers);
        begin();
    }

    /** From the briefing to tick 0. */
    protected final void begin() {
        tap(KeyControl.CONFIRM);
        stepUntil(OverlayPhase.PLAYING);
        settle();
    }

    /** Lets the match run out if it is still going, and waits until its card has stopped moving. */
    protected final void showResult() {
        stepUntil(OverlayPhase.RESULT);
        settle();
        step(Ticks.of(2));
    }

    /** Dismisses the result card, and lets the panel's gauges settle. */
    protected final void closeResult() {
        showResult();
        tap(KeyControl.CONFIRM);
        settle();
        step(Ticks.of(2.5));
    }

    protected final void stepUntil(OverlayPhase wanted) {
        stepUntil(() -> get(Overlay.class).phase().equals(Optional.of(wanted)));
    }

    /** The condition is checked on the FX thread, after every frame. */
    protected final void stepUntil(BooleanSupplier condition) {
        boolean met = FxThread.call(() -> {
            for (int frame = 0; frame < LONGEST_PHASE_FRAMES && !condition.getAsBoolean(); frame++) {
                clock().step(1);
            }
            return condition.getAsBoolean();
        });
        assertThat(met)
                .as(() -> "the condition was met; crash logs: " + crashLogs())
                .isTrue();
    }

    /** Empty while the overlay is closed. */
    protected final Optional<OverlayPhase> phase() {
        return FxThread.call(() -> get(Overlay.class).phase());
    }

    /** Safe to read from the test's thread, as the clock moves only when the test steps it. */
    protected final Match<?, ?, ?> match() {
        return get(Overlay.class)
                .match()
                .orElseThrow(() -> new AssertionError("no match is open; crash logs: " + crashLogs()));
    }

    /** What the player sees. */
    protected final <V> V view(Class<V> type) {
        return type.cast(match().view(Seat.FIRST));
    }

    protected final Result result() {
        return match().ending().orElseThrow().result();
    }

    /** Where a point in the board's units is on the screen. */
    protected final Point2D onBoard(double x, double y) {
        Node board = node("board");
        return FxThread.call(() -> board.localToScreen(x, y));
    }

    protected final String crashLogs() {
        get(HostThread.class).run(() -> {}).join();
        try (Stream<Path> files = Files.walk(dataFolder)) {
            StringBuilder all = new StringBuilder();
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".log")).toList()) {
                all.append(Files.readString(file));
            }
            return all.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
