package dogwatch.app.ui.watch;

import com.google.inject.Provider;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.offwatch.DeckController;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Player;
import dogwatch.sim.port.ShipView;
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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows the debrief of a watch, and carries out its replays and its export. */
public final class DebriefController {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final PracticeGames practiceGames;
    private final FilePicker files;
    private final PlayerRecords records;
    private final ScenarioPictures pictures;
    private final Provider<DeckController> decks;
    private @Nullable String wanted;

    @Inject
    DebriefController(
            Console console,
            Look look,
            FrameClock clock,
            PracticeGames practiceGames,
            FilePicker files,
            PlayerRecords records,
            ScenarioPictures pictures,
            Provider<DeckController> decks) {
        this.decks = decks;
        this.records = records;
        this.pictures = pictures;
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.practiceGames = practiceGames;
        this.files = files;
    }

    public void show(ShipConnection connection, String watchId, ShipState ended, Runnable nextWatch, Runnable back) {
        Runnable below = () -> decks.get().openBetweenWatches(connection.deck(), back);
        show(
                connection,
                watchId,
                ended,
                new DebriefScreen.Exits("debrief.next", nextWatch, Optional.of(below), Optional.of(back)));
    }

    /** Shows the debrief of a campaign's leg, from which every way leads on. The key is that of its button's text. */
    public void showAfterLeg(ShipConnection connection, ShipView ended, String onwardKey, Runnable onward) {
        show(
                connection,
                ended.watchId(),
                ended.state(),
                new DebriefScreen.Exits(onwardKey, onward, Optional.empty(), Optional.empty()));
    }

    /** Keeps a debrief that is still being prepared from appearing, because the next watch has begun. */
    public void cancel() {
        wanted = null;
    }

    public void show(ShipConnection connection, String watchId, ShipState ended, DebriefScreen.Exits exits) {
        DebriefScreen.Actions actions = new DebriefScreen.Actions(
                game -> replay(connection.recording(watchId, game.attemptId())),
                () -> export(connection, watchId),
                exits);
        wanted = watchId;
        console.whenDone(records.speedOf(watchId).exceptionally(failure -> Player.FULL_SPEED), speed -> {
            if (watchId.equals(wanted)) {
                DebriefScreen screen =
                        new DebriefScreen(look, clock, ended, pictures.of(connection, watchId), speed, actions);
                console.show(screen.node(), screen.firstFocus());
                console.releaseMemory();
            }
        });
    }

    private void replay(CompletableFuture<RecordedMatch<?, ?, ?>> recording) {
        console.whenDone(recording, recorded -> {
            if (!console.covered()) {
                practiceGames.watch(recorded, () -> {});
            }
        });
    }

    private void export(ShipConnection connection, String watchId) {
        List<FilePicker.Kind> kinds = Stream.of(ResultExport.Format.values())
                .map(format -> new FilePicker.Kind(look.texts().name("export", format), Keys.of(format)))
                .toList();
        files.toSave(look.text("export.title"), "dogwatch-" + LocalDate.now(ZoneId.systemDefault()) + ".csv", kinds)
                .ifPresent(file -> console.whenDone(
                        write(connection, watchId, file),
                        done -> console.showDialog(
                                look.text("export.caption"), look.text("export.done"), file.toString())));
    }

    /**
     * Writes the export as JSON or CSV, according to the file's name. A CSV file gets a byte order mark, so that
     * spreadsheets read it as UTF-8.
     */
    private static CompletableFuture<Void> write(ShipConnection connection, String watchId, Path file) {
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        return connection
                .export(watchId, json ? ResultExport.Format.JSON : ResultExport.Format.CSV)
                .thenAccept(text -> TextFiles.write(file, json ? text : TextFiles.BYTE_ORDER_MARK + text));
    }
}
