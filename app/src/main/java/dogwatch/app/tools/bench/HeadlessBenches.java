package dogwatch.app.tools.bench;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.GameRegistry;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Runs the benchmarks that need no display, and prints their figures. */
public record HeadlessBenches(GameRegistry games, FigurePrinter out) {
    private static final int BYTES_PER_KILOBYTE = 1000;
    private static final List<Integer> HISTORY_LENGTHS = List.of(10_000, 100_000);

    public void replay(Game<?, ?, ?> game, int difficulty) {
        if (game.info().pacing() == GameInfo.Pacing.REAL_TIME) {
            out.line(
                    "%-18s replays at %,.0f x real time",
                    game.info().type(), ReplayBench.timesRealTime(game, games, difficulty));
        }
    }

    public void history() {
        for (int results : HISTORY_LENGTHS) {
            HistoryBench.Figures figures = HistoryBench.run(games, results);
            out.line(
                    "%,-10d results opening %.0f ms, a page %.1f ms, a debrief %.1f ms, the export %.0f ms and %+.1f MB",
                    results,
                    figures.opening(),
                    figures.page(),
                    figures.debrief(),
                    figures.export(),
                    figures.exportHeap() / ResourceUsage.BYTES_PER_MEGABYTE);
        }
    }

    public void scale() {
        new ScaleBench(
                        games,
                        figure -> out.line(
                                "%-26s %8.2f ms, at %d times the size %8.2f ms (%4.1f x); holds %,d KB, and %,d KB",
                                figure.name(),
                                figure.usual().millis(),
                                ScaleBench.TIMES,
                                figure.large().millis(),
                                figure.large().millis() / figure.usual().millis(),
                                figure.usual().heldBytes() / BYTES_PER_KILOBYTE,
                                figure.large().heldBytes() / BYTES_PER_KILOBYTE))
                .run();
    }

    public void ship() {
        DoubleSummaryStatistics seconds = WatchBench.run(games);
        out.line(
                "30-minute watch    mean %.2f s, slowest %.2f s, over %d whole watches",
                seconds.getAverage(), seconds.getMax(), seconds.getCount());
    }

    public void campaign() {
        DoubleSummaryStatistics seconds = CampaignBench.run(games);
        out.line(
                "%-18s mean %.2f s, slowest %.2f s, over %d campaigns",
                "campaign", seconds.getAverage(), seconds.getMax(), seconds.getCount());
    }

    public void network() {
        printSeries(new Timings("12 consoles", NetworkBench.run(games)), "commands");
        printSeries(new Timings("7 in a crew game", SharedMatchBench.run(games)), "presses");
        printSeries(new Timings("6 pages, 4 consoles", PageBench.run(games)), "taps");
    }

    public void longHost() {
        LongHostBench.run(
                games,
                reading -> out.line(
                        "minute %-11d heap %.1f MB, database %.1f MB",
                        reading.minute(),
                        reading.heapBytes() / ResourceUsage.BYTES_PER_MEGABYTE,
                        reading.fileBytes() / ResourceUsage.BYTES_PER_MEGABYTE));
    }

    public void bargain() {
        printSeries(new Timings("Bargain's step", BargainBench.run(games)), "steps");
    }

    private void printSeries(Timings times, String of) {
        out.line(
                "%-18s median %.3f ms, p99 %.3f ms, slowest %.1f ms, over %d %s",
                times.name(),
                times.median(),
                times.p99(),
                times.slowest(),
                times.millis().size(),
                of);
    }
}
