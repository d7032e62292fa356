package dogwatch.app.tools.bench.window;

import dogwatch.app.tools.bench.ChildProcess;
import dogwatch.app.tools.bench.Timings;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.instruments.BareFxgl;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.KeyEvent;

/** Measures the frame times of the games, the panels, the viewscreen, the chart and the deck. */
public final class FrameBench {
    private static final int WARM_UP_FRAMES = 180;
    private static final int MEASURED_FRAMES = 600;
    private static final Player EXPERT = new Player.Computer(Skill.EXPERT);

    private FrameBench() {}

    public static Timings bareFxgl() {
        List<Double> millis = new ArrayList<>();
        List<String> command = ChildProcess.of(
                BareFxgl.class.getName(), Integer.toString(WARM_UP_FRAMES), Integer.toString(MEASURED_FRAMES));
        ChildProcess.run(new ProcessBuilder(command), line -> {
            if (line.matches("\\d+")) {
                millis.add(Timings.millisIn(Long.parseLong(line)));
            }
        });
        return new Timings("bare FXGL", millis);
    }

    public static void games(GameRegistry games, List<PracticeRun> runs, Consumer<Timings> measured) {
        try (BenchConsole bench = new BenchConsole(games, EXPERT)) {
            runs.stream()
                    .filter(bench.console::offers)
                    .forEach(practiceRun -> measured.accept(game(bench, practiceRun)));
        }
    }

    /** Measures one game. A long one is measured from half way through, when its board is at its fullest. */
    private static Timings game(BenchConsole bench, PracticeRun practiceRun) {
        bench.play(practiceRun);
        FxThread.run(() -> {
            Match<?, ?, ?> match = bench.match();
            int length = lengthOf(match);
            int from = Math.min(length / 2, length - 2 * (WARM_UP_FRAMES + MEASURED_FRAMES));
            while (match.tick() < from) {
                match.step();
            }
        });
        bench.frameTimes(WARM_UP_FRAMES);
        List<Double> millis = bench.frameTimes(MEASURED_FRAMES);
        bench.abort();
        return new Timings(practiceRun.game().info().type(), millis);
    }

    private static <O, A, V> int lengthOf(Match<O, A, V> match) {
        return Match.start(match.game(), match.setup()).runToEnd().tick();
    }

    public static void panels(GameRegistry games, Consumer<Timings> measured) {
        try (BenchConsole bench = new BenchConsole(games, EXPERT)) {
            bench.beginBusyWatch();
            for (Station station : Station.values()) {
                bench.goTo(station);
                measured.accept(new Timings(Keys.of(station), bench.frameTimes(MEASURED_FRAMES)));
            }
            bench.goTo("hand");
            measured.accept(new Timings("hand", bench.frameTimes(MEASURED_FRAMES)));
            measured.accept(viewscreen(bench));
            bench.openCampaign(1);
            bench.console.press("open-chart");
            bench.console.settle();
            bench.frameTimes(WARM_UP_FRAMES);
            measured.accept(new Timings("chart", bench.frameTimes(MEASURED_FRAMES)));
        }
    }

    /** Measures the viewscreen at full size, while the console's own window goes on drawing Command. */
    private static Timings viewscreen(BenchConsole bench) {
        ViewscreenWindow window = bench.console.get(ViewscreenWindow.class);
        bench.goTo(Station.COMMAND);
        bench.console.tap(KeyControl.VIEWSCREEN);
        FxThread.run(() -> window.resize(BenchConsole.WIDTH, BenchConsole.HEIGHT));
        bench.frameTimes(BenchConsole.READING_FRAMES);
        FxThread.await("the viewscreen's art", window::baked);
        bench.frameTimes(BenchConsole.READING_FRAMES);
        Timings times = new Timings("viewscreen", bench.frameTimes(MEASURED_FRAMES));
        FxThread.run(window::close);
        return times;
    }

    /** Measures the deck while two players walk, and then while one walks as the other picks a lock. */
    public static void deck(GameRegistry games, Consumer<Timings> measured) {
        try (BenchConsole bench = new BenchConsole(games, EXPERT)) {
            for (String button : List.of("open-deck", "second-player")) {
                bench.console.settle();
                bench.console.press(button);
            }
            measured.accept(pacing(bench, "deck", List.of(LocalPlayer.values())));
            for (String button : List.of("go-cargo_hold", "begin")) {
                bench.console.press(button);
                bench.console.settle();
            }
            measured.accept(pacing(bench, "deck and lock", List.of(LocalPlayer.SECOND)));
        }
    }

    private static Timings pacing(BenchConsole bench, String name, List<LocalPlayer> players) {
        bench.frameTimes(WARM_UP_FRAMES);
        List<Double> millis = new ArrayList<>();
        for (int leg = 0; millis.size() < MEASURED_FRAMES; leg++) {
            KeyControl way = leg % 2 == 0 ? KeyControl.RIGHT : KeyControl.LEFT;
            players.forEach(player -> FxThread.run(() -> bench.console.fireKey(KeyEvent.KEY_PRESSED, player.own(way))));
            millis.addAll(bench.frameTimes(BenchConsole.READING_FRAMES));
            players.forEach(
                    player -> FxThread.run(() -> bench.console.fireKey(KeyEvent.KEY_RELEASED, player.own(way))));
        }
        return new Timings(name, millis);
    }
}
