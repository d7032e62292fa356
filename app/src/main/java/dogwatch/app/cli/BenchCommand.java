package dogwatch.app.cli;

import dogwatch.app.tools.bench.BargainBench;
import dogwatch.app.tools.bench.CampaignBench;
import dogwatch.app.tools.bench.HistoryBench;
import dogwatch.app.tools.bench.LaunchBench;
import dogwatch.app.tools.bench.NetworkBench;
import dogwatch.app.tools.bench.PageBench;
import dogwatch.app.tools.bench.ReplayBench;
import dogwatch.app.tools.bench.ResourceUsage;
import dogwatch.app.tools.bench.SharedMatchBench;
import dogwatch.app.tools.bench.Timings;
import dogwatch.app.tools.bench.WatchBench;
import dogwatch.app.tools.bench.window.BareWindow;
import dogwatch.app.tools.bench.window.BenchConsole;
import dogwatch.app.tools.bench.window.FrameBench;
import dogwatch.app.tools.bench.window.LoadBench;
import dogwatch.app.tools.bench.window.ResponseBench;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Ticks;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the benchmarks and prints the figures that the performance page reports. */
@Command(
        name = "bench",
        description = "Measures speed and memory, in a 1920 x 1080 window with software rendering. With no part named, "
                + "measures the load, responses, frames, launch, replay and history; with --only, one game's frames.")
final class BenchCommand extends Subcommand {
    /** Given as a string, because the main class depends on this package and importing it would make a cycle. */
    private static final String MAIN_CLASS = "dogwatch.app.Main";

    private static final double MILLIS_PER_SECOND = 1000;
    private static final List<Integer> HISTORY_LENGTHS = List.of(10_000, 100_000);

    @Mixin
    PictureOptions games = new PictureOptions();

    @Option(names = "--load", description = "The CPU and memory that a console takes.")
    boolean load;

    @Option(names = "--response", description = "How soon the overlay opens, and a key shows.")
    boolean response;

    @Option(
            names = "--frames",
            description =
                    "Frame times of each game and panel, beside bare FXGL. By default at difficulty 5, with all modifiers at 1.")
    boolean frames;

    @Option(names = "--panels", description = "Frame times of the stations' panels alone, beside bare FXGL.")
    boolean panels;

    @Option(names = "--deck", description = "Frame times of the deck while two players walk.")
    boolean deck;

    @Option(
            names = "--launch",
            description = "The time until the start screen can be used, beside a bare JavaFX window.")
    boolean launch;

    @Option(names = "--replay", description = "How fast each game's recordings replay. Needs no display.")
    boolean replay;

    @Option(
            names = "--history",
            description = "History, debrief and export at 10,000 and 100,000 results. Needs no display.")
    boolean history;

    @Option(names = "--ship", description = "A 30-minute watch with AI crew. Needs no display.")
    boolean ship;

    @Option(names = "--campaign", description = "A whole campaign with AI crew. Needs no display.")
    boolean campaign;

    @Option(
            names = "--network",
            description = "The time for a key press to reach consoles and pages on loopback. Needs no display.")
    boolean network;

    @Option(names = "--bargain", description = "Each step of Bargain's rules. Needs no display.")
    boolean bargain;

    @Override
    public void run() {
        boolean inAWindow = load || response || frames || panels || deck || launch;
        if (!(inAWindow || replay || history || ship || campaign || network || bargain)) {
            frames = true;
            load = response = launch = replay = history = games.only == null;
        }
        List<PracticeRun> drills = games.practiceRuns(this, Difficulty.MAX);
        if (inAWindow || frames) {
            needDisplay("Run it under 'xvfb-run -s \"-screen 0 1920x1080x24\"', with a window manager.");
            BenchConsole.startToolkit();
        }
        when(load, this::load);
        when(response, () -> ResponseBench.run(program().games(), this::printOpenings, this::printKeys));
        when(frames, () -> frames(drills));
        when(panels, () -> FrameBench.panels(program().games(), measureBaseline()));
        when(deck, () -> FrameBench.deck(program().games(), times -> printLine("%s", frameFigures(times))));
        when(launch, this::launch);
        when(replay, () -> drills.forEach(this::replay));
        when(history, () -> HISTORY_LENGTHS.forEach(this::history));
        when(ship, this::ship);
        when(campaign, this::campaign);
        when(
                network,
                () -> printSeries(
                        new Timings("12 consoles", NetworkBench.run(program().games())), "commands"));
        when(
                network,
                () -> printSeries(
                        new Timings(
                                "7 in a crew game",
                                SharedMatchBench.run(program().games())),
                        "presses"));
        when(
                network,
                () -> printSeries(
                        new Timings(
                                "6 pages, 4 consoles", PageBench.run(program().games())),
                        "taps"));
        when(
                bargain,
                () -> printSeries(
                        new Timings("Bargain's step", BargainBench.run(program().games())), "steps"));
    }

    private static void when(boolean wanted, Runnable part) {
        if (wanted) {
            part.run();
        }
    }

    private void load() {
        LoadBench.Memory memory = LoadBench.run(
                program().games(), (state, cores) -> printLine("%-18s %.1f%% of a core", state, 100 * cores));
        memory.resident()
                .ifPresent(bytes ->
                        printLine("%-18s %.0f MB resident", "watch", bytes / ResourceUsage.BYTES_PER_MEGABYTE));
        printLine(
                "%-18s %+.1f MB over %d openings",
                "heap", memory.heapGrowth() / ResourceUsage.BYTES_PER_MEGABYTE, memory.openings());
    }

    private void printOpenings(Timings times) {
        printLine(
                "%-18s first %.0f ms, median %.0f ms, p95 %.0f ms",
                times.name(), times.millis().get(0), times.median(), times.p95());
    }

    private void printKeys(Timings times) {
        printLine(
                "%-18s median %.0f ms, p95 %.0f ms, which is %.1f frames",
                times.name(), times.median(), times.p95(), times.p95() * Ticks.PER_SECOND / MILLIS_PER_SECOND);
    }

    /** Measures and prints bare FXGL's frames, and returns what prints other frames beside them. */
    private Consumer<Timings> measureBaseline() {
        Timings bare = FrameBench.bareFxgl();
        printLine("%s", frameFigures(bare));
        return times -> printLine("%s, %.2f x bare", frameFigures(times), times.p99() / bare.p99());
    }

    private void frames(List<PracticeRun> drills) {
        Consumer<Timings> print = measureBaseline();
        List<Modifier> modifiers = games.match.modifiers.isEmpty()
                ? Modifier.allAt(1)
                : drills.get(0).modifiers();
        FrameBench.games(
                program().games(),
                drills.stream()
                        .map(practiceRun -> new PracticeRun(
                                practiceRun.game(), practiceRun.difficulty(), modifiers, practiceRun.seed()))
                        .toList(),
                print);
        when(games.only == null, () -> FrameBench.panels(program().games(), print));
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

    private void launch() {
        LaunchBench.Launches launches = LaunchBench.run(BareWindow.class.getName(), MAIN_CLASS);
        double bare = launches.bare().median();
        for (Timings times : List.of(launches.bare(), launches.console())) {
            printLine(
                    "%-18s median %.0f ms, slowest %.0f ms, %.2f x bare",
                    times.name(), times.median(), times.slowest(), times.median() / bare);
        }
    }

    private void replay(PracticeRun practiceRun) {
        if (practiceRun.game().info().pacing() == GameInfo.Pacing.REAL_TIME) {
            printLine(
                    "%-18s replays at %,.0f x real time",
                    practiceRun.game().info().type(),
                    ReplayBench.timesRealTime(practiceRun.game(), program().games(), practiceRun.difficulty()));
        }
    }

    private void history(int results) {
        HistoryBench.Figures figures = HistoryBench.run(program().games(), results);
        printLine(
                "%,-10d results opening %.0f ms, a page %.1f ms, a debrief %.1f ms, the export %.0f ms and %+.1f MB",
                results,
                figures.opening(),
                figures.page(),
                figures.debrief(),
                figures.export(),
                figures.exportHeap() / ResourceUsage.BYTES_PER_MEGABYTE);
    }

    private void ship() {
        DoubleSummaryStatistics seconds = WatchBench.run(program().games());
        printLine(
                "30-minute watch    mean %.2f s, slowest %.2f s, over %d whole watches",
                seconds.getAverage(), seconds.getMax(), seconds.getCount());
    }

    private void printSeries(Timings times, String of) {
        printLine(
                "%-18s median %.3f ms, p99 %.3f ms, slowest %.1f ms, over %d %s",
                times.name(),
                times.median(),
                times.p99(),
                times.slowest(),
                times.millis().size(),
                of);
    }

    private void campaign() {
        DoubleSummaryStatistics seconds = CampaignBench.run(program().games());
        printLine(
                "%-18s mean %.2f s, slowest %.2f s, over %d campaigns",
                "campaign", seconds.getAverage(), seconds.getMax(), seconds.getCount());
    }
}
