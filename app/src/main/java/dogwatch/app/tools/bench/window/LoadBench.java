package dogwatch.app.tools.bench.window;

import dogwatch.app.tools.bench.ResourceUsage;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.styles.input.KeyControl;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.LongStream;
import javafx.stage.Stage;

/** Measures a console's CPU and memory use. Memory is measured for the whole process, so this must run first. */
public final class LoadBench {
    private static final Duration SETTLING = Duration.ofSeconds(8);
    private static final Duration MEASURED = Duration.ofSeconds(10);
    private static final int OPENINGS = 200;
    private static final int ROUNDS_TO_WARM_UP = 2;
    private static final int FRAMES_OPEN = 4;
    private static final int READINGS = 4;

    /** Resident bytes in a watch, and by how many the live heap grew over the openings. */
    public record Memory(OptionalLong resident, int openings, long heapGrowth) {}

    private LoadBench() {}

    /** Reports the share of a core that each state uses, and returns the memory figures. */
    public static Memory run(GameRegistry games, ObjDoubleConsumer<String> cpu) {
        try (BenchConsole bench = new BenchConsole(games, Player.HUMAN)) {
            bench.beginBusyWatch();
            for (Station station : Station.values()) {
                bench.goTo(station);
                cpu.accept(Keys.of(station), cores());
            }
            OptionalLong resident = ResourceUsage.resident();
            bench.console.tap(KeyControl.BACK);
            cpu.accept("paused", cores());
            bench.console.press("leave-watch");
            Stage window = (Stage) bench.console.scene().getWindow();
            FxThread.run(() -> window.setIconified(true));
            cpu.accept("minimised", cores());
            FxThread.run(() -> window.setIconified(false));
            return new Memory(resident, OPENINGS, heapGrowth(bench, games.all()));
        }
    }

    private static double cores() {
        ResourceUsage.coresOver(SETTLING);
        return ResourceUsage.coresOver(MEASURED);
    }

    /**
     * Measures heap growth. Both readings follow a whole round of the games, so that the same art is cached at each.
     */
    private static long heapGrowth(BenchConsole bench, List<Game<?, ?, ?>> games) {
        openInTurn(bench, games, ROUNDS_TO_WARM_UP * games.size());
        long before = settledHeap(bench);
        openInTurn(bench, games, OPENINGS);
        return settledHeap(bench) - before;
    }

    /** Reads the heap over several frames, since a texture is freed only in a frame after its image is collected. */
    private static long settledHeap(BenchConsole bench) {
        return LongStream.generate(() -> {
                    bench.frameTimes(BenchConsole.READING_FRAMES);
                    return ResourceUsage.liveHeap();
                })
                .limit(READINGS)
                .min()
                .orElseThrow();
    }

    /** Opens and closes the games in turn, always ending with the last. The board is built behind the briefing. */
    private static void openInTurn(BenchConsole bench, List<Game<?, ?, ?>> games, int openings) {
        for (int left = openings; left > 0; left--) {
            PracticeRun practiceRun = new PracticeRun(
                    games.get(Math.floorMod(-left, games.size())), Difficulty.MAX, List.of(), OptionalLong.of(1));
            if (bench.console.offers(practiceRun)) {
                bench.brief(practiceRun);
                bench.frameTimes(FRAMES_OPEN);
                bench.console.settle();
                bench.console.press("leave");
            }
        }
    }
}
