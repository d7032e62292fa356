package dogwatch.app.cli;

import dogwatch.app.shell.Bench;
import dogwatch.app.shell.Drill;
import dogwatch.sim.contract.Difficulty;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the figures of the performance page. */
@Command(
        name = "bench",
        description =
                "Measures the overlay's opening and each game's frame rate: 1080p, software rendering, by default at difficulty 5.")
final class BenchCommand extends Subcommand {
    private static final double MEDIAN = 0.5;
    private static final double P95 = 0.95;
    private static final double P99 = 0.99;
    private static final double MILLIS_PER_SECOND = 1000;

    @Mixin
    PictureOptions games = new PictureOptions();

    @Option(names = "--ship", description = "Instead, time a 30-minute watch with AI crew. Needs no display.")
    boolean ship;

    @Option(
            names = "--network",
            description = "Instead, time a command until 12 consoles on loopback show it. Needs no display.")
    boolean network;

    @Option(names = "--bargain", description = "Instead, time each step of Bargain's rules. Needs no display.")
    boolean bargain;

    @Option(names = "--deck", description = "Instead, measure the deck's frame rate while two players walk.")
    boolean deck;

    @Override
    public void run() {
        if (bargain) {
            Bench.Timings times = new Bench.Timings(
                    "Bargain's step", BargainBench.run(program().games()));
            printLine(
                    "%-16s median %.3f ms, p99 %.3f ms, over %d steps",
                    times.name(),
                    times.percentile(MEDIAN),
                    times.percentile(P99),
                    times.millis().size());
            return;
        } else if (network) {
            Bench.Timings times =
                    new Bench.Timings("12 consoles", NetworkBench.run(program().games()));
            printLine(
                    "%-16s median %.1f ms, p99 %.1f ms, slowest %.1f ms, over %d commands",
                    times.name(),
                    times.percentile(MEDIAN),
                    times.percentile(P99),
                    times.percentile(1),
                    times.millis().size());
            return;
        } else if (ship) {
            DoubleSummaryStatistics seconds = WatchBench.run(program().games());
            printLine(
                    "30-minute watch  mean %.2f s, slowest %.2f s, over %d whole watches",
                    seconds.getAverage(), seconds.getMax(), seconds.getCount());
            return;
        }
        List<Drill> drills = games.drills(this, Difficulty.MAX);
        needDisplay("Run it under 'xvfb-run -s \"-screen 0 1920x1080x24\"'.");
        if (deck) {
            Bench.runDeck(program().games(), this::printFrames);
            return;
        }
        Bench.run(program().games(), drills, this::printOpenings, this::printFrames);
    }

    private void printOpenings(Bench.Timings times) {
        printLine(
                "%-16s first %.0f ms, median %.0f ms, p95 %.0f ms",
                times.name(), times.millis().get(0), times.percentile(MEDIAN), times.percentile(P95));
    }

    private void printFrames(Bench.Timings times) {
        printLine(
                "%-16s %.1f fps over %d frames, p99 %.1f ms",
                times.name(), MILLIS_PER_SECOND / times.mean(), times.millis().size(), times.percentile(P99));
    }
}
