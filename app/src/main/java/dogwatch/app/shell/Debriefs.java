package dogwatch.app.shell;

import dogwatch.app.format.ResultExport;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.Task;
import dogwatch.stations.debrief.DebriefScreen;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/** Shows the debrief of the player's latest watch, and carries out its replays and its export. */
final class Debriefs {
    private final Console console;
    private final Screens screens;
    private final Look look;
    private final FrameClock clock;
    private final ShipHost host;
    private final Logbook logbook;
    private final Drills drills;
    private final FilePicker files;

    @Inject
    Debriefs(
            Console console,
            Screens screens,
            Look look,
            FrameClock clock,
            ShipHost host,
            Logbook logbook,
            Drills drills,
            FilePicker files) {
        this.console = console;
        this.screens = screens;
        this.look = look;
        this.clock = clock;
        this.host = host;
        this.logbook = logbook;
        this.drills = drills;
        this.files = files;
    }

    void showLatest() {
        console.after(host.latest(), latest -> latest.ifPresentOrElse(this::show, screens::start));
    }

    private void show(WatchTable.Saved watch) {
        DebriefScreen.Actions actions = new DebriefScreen.Actions(
                game -> replay(watch, game), () -> export(watch), screens::scenarios, screens::start);
        DebriefScreen screen = new DebriefScreen(look, clock, watch.ship(), actions);
        console.show(screen.node(), screen.firstFocus());
    }

    private void replay(WatchTable.Saved watch, Task.Played game) {
        console.after(logbook.recording(watch.id(), game.attemptId()), recorded -> {
            if (!console.covered()) {
                drills.watch(recorded, () -> {});
            }
        });
    }

    private void export(WatchTable.Saved watch) {
        List<FilePicker.Kind> kinds = Stream.of(ResultExport.Format.values())
                .map(format -> new FilePicker.Kind(look.texts().name("export", format), Keys.of(format)))
                .toList();
        files.toSave(look.text("export.title"), "dogwatch-" + LocalDate.now(ZoneId.systemDefault()) + ".csv", kinds)
                .ifPresent(file -> console.after(
                        logbook.export(watch.id(), file),
                        done -> console.inform(
                                look.text("export.caption"), look.text("export.done"), file.toString())));
    }
}
