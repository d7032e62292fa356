package dogwatch.app.tools.bench.window;

import dogwatch.app.tools.bench.FigurePrinter;
import dogwatch.app.tools.bench.LaunchBench;
import dogwatch.app.tools.bench.ResourceUsage;
import dogwatch.app.tools.bench.Timings;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs the benchmarks that need a window, and prints their figures. */
public record WindowBenches(GameRegistry games, FigurePrinter out) {
    /** Given as a string, because the main class depends on this package and importing it would make a cycle. */
    private static final String MAIN_CLASS = "dogwatch.app.Main";

    private static final double MILLIS_PER_SECOND = 1000;

    public void load() {
        LoadBench.Memory memory =
                LoadBench.run(games, (state, cores) -> out.line("%-18s %.1f%% of a core", state, 100 * cores));
        memory.resident().ifPresent(bytes -> out.line("%-18s %.0f MB resident", "watch", megabytes(bytes)));
        out.line("%-18s %+.1f MB over %d openings", "heap", megabytes(memory.heapGrowth()), memory.openings());
    }

    public void campaignMemory() {
        CampaignMemoryBench.Figures figures = CampaignMemoryBench.run(games);
        out.line(
                "%-18s %.0f MB resident after %d legs and %d games, %.0f MB at the most",
                "campaign", megabytes(figures.atTheEnd()), figures.legs(), figures.games(), megabytes(figures.most()));
    }

    private static double megabytes(long bytes) {
        return bytes / ResourceUsage.BYTES_PER_MEGABYTE;
    }

    public void response() {
        ResponseBench.run(
                games,
                times -> out.line(
                        "%-18s first %.0f ms, median %.0f ms, p95 %.0f ms",
                        times.name(), times.millis().get(0), times.median(), times.p95()),
                times -> out.line(
                        "%-18s median %.0f ms, p95 %.0f ms, which is %.1f frames",
                        times.name(), times.median(), times.p95(), times.p95() * Ticks.PER_SECOND / MILLIS_PER_SECOND));
    }

    /** Measures bare FXGL's frames, and then those of the games, and of the other screens if they are wanted. */
    public void frames(List<PracticeRun> runs, boolean panels) {
        Timings bare = FrameBench.bareFxgl();
        out.line("%s", frameFigures(bare));
        Consumer<Timings> print = times -> out.line("%s, %.2f x bare", frameFigures(times), times.p99() / bare.p99());
        if (!runs.isEmpty()) {
            FrameBench.games(games, runs, print);
        }
        if (panels) {
            FrameBench.panels(games, print);
        }
        out.line("%-18s %s", "sound", BenchConsole.audible() ? "was playing" : "was not playing: there is no device");
    }

    public void deck() {
        FrameBench.deck(games, times -> out.line("%s", frameFigures(times)));
    }

    private static String frameFigures(Timings times) {
        return String.format(
                Locale.ROOT,
                "%-18s %.1f fps over %d frames, p99 %.1f ms",
                times.name(),
                MILLIS_PER_SECOND / times.mean(),
                times.millis().size(),
                times.p99());
    }

    public void motion(List<Game<?, ?, ?>> wanted) {
        out.line("%-18s at %s Hz", "judder", MotionBench.RATES);
        MotionBench.run(
                games,
                wanted,
                (type, judders) -> out.line(
                        "%-18s %s",
                        type,
                        judders.stream()
                                .map(judder -> judder.isEmpty()
                                        ? "-"
                                        : String.format(Locale.ROOT, "%.2f", judder.getAsDouble()))
                                .collect(Collectors.joining("  "))));
    }

    public void launch() {
        LaunchBench.Launches launches = LaunchBench.run(BareWindow.class.getName(), MAIN_CLASS);
        double bare = launches.bare().median();
        for (Timings times : List.of(launches.bare(), launches.noArchive(), launches.console())) {
            out.line(
                    "%-18s median %.0f ms, slowest %.0f ms, %.2f x bare",
                    times.name(), times.median(), times.slowest(), times.median() / bare);
        }
    }
}
