package dogwatch.app.tools.bench;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.Database;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.WatchCopies;
import dogwatch.sim.engine.GameRegistry;
import java.io.FilterWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;

/** Times the queries that read results, on an on-disk database with a given number of results. */
public final class HistoryBench {
    private static final int PAGE_LENGTH = 100;
    private static final int REPEATS = 15;
    private static final int EXPORTS = 3;

    /**
     * The measurements. Times are in milliseconds, and are medians except for the opening. {@code exportHeap} is the
     * growth of the live heap at an export's first row.
     */
    public record Figures(int results, double opening, double page, double debrief, double export, long exportHeap) {}

    private HistoryBench() {}

    public static Figures run(GameRegistry games, int results) {
        try (TempDataFolder folder = TempDataFolder.create()) {
            String watchId = fill(folder.path(), games, results);
            long start = System.nanoTime();
            try (Session session = Session.open(folder.path(), games)) {
                double opening = Timings.millisIn(System.nanoTime() - start);
                Injector injector = Guice.createInjector(session);
                PlayerRecords playerRecords = injector.getInstance(PlayerRecords.class);
                return new Figures(
                        results,
                        opening,
                        median(
                                REPEATS,
                                () -> playerRecords
                                        .history(ResultTables.Source.ALL, 0, PAGE_LENGTH)
                                        .join()),
                        median(REPEATS, () -> {
                            injector.getInstance(ShipHost.class).latest().join();
                            playerRecords
                                    .export(ResultExport.Format.CSV, watchId)
                                    .join();
                        }),
                        median(
                                EXPORTS,
                                () -> playerRecords
                                        .export(ResultExport.Format.CSV, null, Writer.nullWriter())
                                        .join()),
                        heapOfAnExport(playerRecords));
            }
        }
    }

    /** Runs one watch with the AI crew, copies it until there are enough results, and returns its id. */
    private static String fill(Path folder, GameRegistry games, int results) {
        try (Session session = Session.open(folder, games)) {
            Injector injector = Guice.createInjector(session);
            ShipHost host = injector.getInstance(ShipHost.class);
            String watchId = host.begin(ScenarioReader.shipped("the-gauntlet", games.types()), 1, true)
                    .join()
                    .watchId();
            host.advance(TimeUnit.DAYS.toMillis(1)).join();
            injector.getInstance(HostThread.class)
                    .run(() -> WatchCopies.make(injector.getInstance(Database.class), watchId, results))
                    .join();
            return watchId;
        }
    }

    private static double median(int repeats, Runnable work) {
        return new Timings(
                        "",
                        DoubleStream.generate(() -> Timings.millisOf(work))
                                .limit(repeats)
                                .boxed()
                                .toList())
                .median();
    }

    private static long heapOfAnExport(PlayerRecords playerRecords) {
        long before = ResourceUsage.liveHeap();
        List<Long> during = new ArrayList<>();
        Writer gauge = new FilterWriter(Writer.nullWriter()) {
            @Override
            public void write(int character) {
                // Only a row has quoted text, so the query has run by now.
                if (character == '"' && during.isEmpty()) {
                    during.add(ResourceUsage.liveHeap());
                }
            }
        };
        playerRecords.export(ResultExport.Format.CSV, null, gauge).join();
        return during.get(0) - before;
    }
}
