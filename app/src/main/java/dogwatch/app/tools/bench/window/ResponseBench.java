package dogwatch.app.tools.bench.window;

import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.tools.bench.Timings;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;

/** Measures how soon a click or a key press shows on the screen. */
public final class ResponseBench {
    private static final int OPENINGS = 40;
    private static final int PRESSES = 60;
    private static final int FIRST_FAULT_SECONDS = 10;
    private static final int FRAMES_BETWEEN_OPENINGS = 30;
    private static final int FRAMES_BETWEEN_PRESSES = 8;
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / Ticks.PER_SECOND;

    private final BenchConsole benchConsole;
    private final ScriptedConsole console;
    private final Rng rng = new Rng(1);

    private ResponseBench(BenchConsole benchConsole) {
        this.benchConsole = benchConsole;
        this.console = benchConsole.console;
    }

    public static void run(GameRegistry games, Consumer<Timings> openings, Consumer<Timings> keys) {
        try (BenchConsole benchConsole = new BenchConsole(games, Player.HUMAN)) {
            ResponseBench bench = new ResponseBench(benchConsole);
            keys.accept(bench.keysInAGame(games.find("signal_tuning").orElseThrow()));
            benchConsole.beginWatch(FIRST_FAULT_SECONDS);
            benchConsole.frameTimes(BenchConsole.READING_FRAMES);
            openings.accept(bench.openings());
            keys.accept(bench.keysAtAPanel());
        }
    }

    private Timings openings() {
        List<Double> millis = new ArrayList<>();
        for (int opening = 0; opening < OPENINGS; opening++) {
            rest(FRAMES_BETWEEN_OPENINGS);
            millis.add(benchConsole.millisUntilDrawn(
                    () -> ((Button) console.scene().lookup("#play-bus-a")).fire(),
                    () -> console.phase().isPresent()));
            benchConsole.frameTimes(FRAMES_BETWEEN_OPENINGS);
            console.press("leave");
        }
        return new Timings("overlay", millis);
    }

    /** Times key presses in a game. A board gets its new view as soon as the rules accept a move. */
    private Timings keysInAGame(Game<?, ?, ?> game) {
        benchConsole.play(new PracticeRun(game, Difficulty.MIN, List.of(), OptionalLong.of(1)));
        Timings times = keys(
                "key in a game",
                KeyControl.LEFT,
                KeyControl.RIGHT,
                () -> benchConsole.match().recording().entries().stream()
                        .filter(Recording.Move.class::isInstance)
                        .count());
        benchConsole.abort();
        return times;
    }

    /** Times key presses at a panel. The ship is paused, so that only the key changes the panel's figures. */
    private Timings keysAtAPanel() {
        console.get(ShipHost.class).send(new GameMasterCommand.SetPaused(true)).join();
        benchConsole.goTo(Station.ENGINEERING);
        List<Node> words =
                FxThread.call(() -> List.copyOf(console.scene().lookup("#watch").lookupAll(".text")));
        return keys(
                "key at a panel",
                KeyControl.UP,
                KeyControl.DOWN,
                () -> words.stream().map(node -> ((Text) node).getText()).toList());
    }

    private Timings keys(String name, KeyControl there, KeyControl back, Supplier<?> shown) {
        List<Double> millis = new ArrayList<>();
        for (int press = 0; press < PRESSES; press++) {
            KeyControl key = press % 2 == 0 ? there : back;
            benchConsole.frameTimes(FRAMES_BETWEEN_PRESSES);
            Object before = FxThread.call(shown);
            rest(1);
            millis.add(benchConsole.millisUntilDrawn(
                    () -> console.fireKey(KeyEvent.KEY_PRESSED, key),
                    () -> !shown.get().equals(before)));
            FxThread.run(() -> console.fireKey(KeyEvent.KEY_RELEASED, key));
        }
        return new Timings(name, millis);
    }

    /** Waits for the frames and then a random part of one more, as a person may press at any point between frames. */
    private void rest(int frames) {
        benchConsole.frameTimes(frames);
        LockSupport.parkNanos((long) (rng.nextDouble() * FRAME_NANOS));
    }
}
