package dogwatch.app.tools.bench;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.NewFiles;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.song.SongFolder;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.records.Logbook;
import dogwatch.app.host.runs.ScenarioRuns;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.Database;
import dogwatch.app.store.WatchCopies;
import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.store.logbook.LogbookExport;
import dogwatch.app.store.logbook.LogbookFilter;
import dogwatch.app.ui.songs.Piece;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Measures a scenario, a logbook and a songs folder at a usual size, and at ten times that. */
final class ScaleBench {
    static final int TIMES = 10;

    private static final int CHAPTERS = 20;
    private static final int WATCHES = 50;
    private static final int SONGS = 1000;
    private static final int SONGS_IN_A_PACK = 50;
    private static final int PAGE_LENGTH = 20;
    private static final int ROUNDS = 3;
    private static final long LEAST_ROUND_NANOS = 200_000_000;

    /** The median time of a piece of work in milliseconds, and the bytes of heap that its result holds. */
    record Cost(double millis, long heldBytes) {}

    /** One piece of work, at both sizes. */
    record Figure(String name, Cost usual, Cost large) {}

    private final GameRegistry games;
    private final Consumer<Figure> out;

    /** The latest result. Keeping it stops the compiler from dropping the work, and lets its size be measured. */
    private final List<Object> latest = new ArrayList<>();

    ScaleBench(GameRegistry games, Consumer<Figure> out) {
        this.games = games;
        this.out = out;
    }

    void run() {
        scenarios();
        try (TempDataFolder usual = TempDataFolder.create();
                TempDataFolder large = TempDataFolder.create()) {
            logbooks(usual.path(), large.path());
            songs(usual.path(), large.path());
        }
    }

    private void scenarios() {
        String usual = LongStory.of(CHAPTERS);
        String large = LongStory.of(TIMES * CHAPTERS);
        Function<String, Scenario> read =
                text -> ScenarioReader.read(text, "bench", games.types()).scenario();
        compare("reading a scenario", usual, large, read);
        compare("a whole watch", read.apply(usual), read.apply(large), this::play);
    }

    private ShipState play(Scenario scenario) {
        ShipState end = new ScenarioRuns(scenario, WatchDifficulty.NORMAL, CrewSkills.USUAL, 1, 1)
                .runOne(games, 1, entry -> {});
        if (end.standing() != ShipState.Standing.COMPLETED) {
            throw new IllegalStateException("the ship was lost, so the watch was cut short");
        }
        return end;
    }

    private void logbooks(Path usual, Path large) {
        fillLogbook(usual, WATCHES);
        fillLogbook(large, TIMES * WATCHES);
        compare("exporting the logbook", usual, large, ScaleBench::export);
        // A session makes a backup as it closes, so that is timed too.
        compare("opening and closing", usual, large, folder -> {
            try (Session session = Session.open(folder, games)) {
                return firstPage(logbookOf(session), new LogbookFilter.All());
            }
        });
        try (Session one = Session.open(usual, games);
                Session other = Session.open(large, games)) {
            Logbook few = logbookOf(one);
            Logbook many = logbookOf(other);
            compare("the logbook's first page", few, many, book -> firstPage(book, new LogbookFilter.All()));
            compare("every page in turn", few, many, ScaleBench::lastPage);
            compare(
                    "a filter's first page",
                    few,
                    many,
                    book -> firstPage(book, new LogbookFilter.OneCampaign(WatchCopies.CAMPAIGN, "")));
        }
    }

    private void fillLogbook(Path folder, int watches) {
        try (Session session = Session.open(folder, games)) {
            Injector injector = Guice.createInjector(session);
            ShipHost host = injector.getInstance(ShipHost.class);
            String id = host.begin(ScenarioReader.shipped(ScenarioReader.FIRST_WATCH, games.types()), 1, true)
                    .join()
                    .watchId();
            host.advance(TimeUnit.DAYS.toMillis(1)).join();
            injector.getInstance(HostThread.class)
                    .run(() -> WatchCopies.makeWatches(injector.getInstance(Database.class), id, watches - 1))
                    .join();
        }
    }

    private static Logbook logbookOf(Session session) {
        return Guice.createInjector(session).getInstance(Logbook.class);
    }

    private static List<LogbookEntry> firstPage(Logbook logbook, LogbookFilter filter) {
        return logbook.page(filter, null, PAGE_LENGTH).join();
    }

    private static List<LogbookEntry> lastPage(Logbook logbook) {
        List<LogbookEntry> page = firstPage(logbook, new LogbookFilter.All());
        while (page.size() == PAGE_LENGTH) {
            page = logbook.page(new LogbookFilter.All(), page.get(PAGE_LENGTH - 1), PAGE_LENGTH)
                    .join();
        }
        return page;
    }

    private static String export(Path folder) {
        StringWriter text = new StringWriter();
        try (DataFolder claimed = DataFolder.claimToRead(folder)) {
            LogbookExport.writeAll(claimed, ResultExport.Format.CSV, text);
        }
        return text.toString();
    }

    private void songs(Path usual, Path large) {
        fillSongs(usual, SONGS);
        fillSongs(large, TIMES * SONGS);
        compare("opening the set list", usual, large, ScaleBench::setList);
        compare(
                "searching the set list",
                setList(usual),
                setList(large),
                pieces -> pieces.stream().filter(Piece.matching("cafe 7")).toList());
    }

    private static void fillSongs(Path folder, int songs) {
        for (int song = 0; song < songs; song++) {
            NewFiles.write(
                    SongFolder.in(folder)
                            .path()
                            .resolve("Pack " + song / SONGS_IN_A_PACK + "/Song " + song + "/steps.sm"),
                    "#TITLE:Café " + song
                            + ";\n#ARTIST:Band;\n#BPMS:0=120;\n#NOTES:dance-single::Easy:1:0:\n1000\n;\n");
        }
    }

    private static List<Piece> setList(Path folder) {
        return SongFolder.in(folder).list().songs().stream()
                .map(song -> Piece.ofFile(song.pack(), song))
                .toList();
    }

    /** The sizes take turns after one run to warm up, so that neither gains from the compiler or from a quiet spell. */
    private <T> void compare(String name, T usual, T large, Function<T, ?> work) {
        keep(() -> work.apply(large));
        List<Double> usualMillis = new ArrayList<>();
        List<Double> largeMillis = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            usualMillis.add(meanMillis(() -> work.apply(usual)));
            largeMillis.add(meanMillis(() -> work.apply(large)));
        }
        out.accept(new Figure(
                name,
                new Cost(new Timings(name, usualMillis).median(), heldBy(() -> work.apply(usual))),
                new Cost(new Timings(name, largeMillis).median(), heldBy(() -> work.apply(large)))));
    }

    private double meanMillis(Supplier<Object> work) {
        long start = System.nanoTime();
        int runs = 0;
        do {
            keep(work);
            runs++;
        } while (System.nanoTime() - start < LEAST_ROUND_NANOS);
        return Timings.millisIn(System.nanoTime() - start) / runs;
    }

    /** Returns how much the heap shrinks when the result is let go. */
    private long heldBy(Supplier<Object> work) {
        keep(work);
        long holding = ResourceUsage.liveHeap();
        latest.clear();
        return Math.max(0, holding - ResourceUsage.liveHeap());
    }

    private void keep(Supplier<Object> work) {
        latest.clear();
        latest.add(work.get());
    }
}
