package dogwatch.app.shell;

import com.google.inject.Provider;
import dogwatch.app.format.RecordedMatch;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.TextFiles;
import dogwatch.app.host.Berth;
import dogwatch.app.host.Logbook;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Player;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.debrief.DebriefScreen;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Shows the debrief of a watch, and carries out its replays and its export. */
final class Debriefs {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final Drills drills;
    private final FilePicker files;
    private final Logbook logbook;
    private final Provider<DeckDuty> decks;

    @Inject
    Debriefs(
            Console console,
            Look look,
            FrameClock clock,
            Drills drills,
            FilePicker files,
            Logbook logbook,
            Provider<DeckDuty> decks) {
        this.decks = decks;
        this.logbook = logbook;
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.drills = drills;
        this.files = files;
    }

    void show(Berth berth, String watchId, ShipState ended, Runnable nextWatch, Runnable back) {
        Runnable below = () -> decks.get().walk(berth.deck(), back);
        DebriefScreen.Actions actions = new DebriefScreen.Actions(
                game -> replay(berth.recording(watchId, game.attemptId())),
                () -> export(berth, watchId),
                nextWatch,
                below,
                back);
        console.after(logbook.speedOf(watchId).exceptionally(failure -> Player.FULL_SPEED), speed -> {
            DebriefScreen screen = new DebriefScreen(look, clock, ended, speed, actions);
            console.show(screen.node(), screen.firstFocus());
        });
    }

    private void replay(CompletableFuture<RecordedMatch<?, ?, ?>> recording) {
        console.after(recording, recorded -> {
            if (!console.covered()) {
                drills.watch(recorded, () -> {});
            }
        });
    }

    private void export(Berth berth, String watchId) {
        List<FilePicker.Kind> kinds = Stream.of(ResultExport.Format.values())
                .map(format -> new FilePicker.Kind(look.texts().name("export", format), Keys.of(format)))
                .toList();
        files.toSave(look.text("export.title"), "dogwatch-" + LocalDate.now(ZoneId.systemDefault()) + ".csv", kinds)
                .ifPresent(file -> console.after(
                        write(berth, watchId, file),
                        done -> console.inform(
                                look.text("export.caption"), look.text("export.done"), file.toString())));
    }

    /** In the format that the file's name asks for. A CSV file gets the mark by which spreadsheets know UTF-8. */
    private static CompletableFuture<Void> write(Berth berth, String watchId, Path file) {
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        return berth.export(watchId, json ? ResultExport.Format.JSON : ResultExport.Format.CSV)
                .thenAccept(text -> TextFiles.write(file, json ? text : TextFiles.BYTE_ORDER_MARK + text));
    }
}
