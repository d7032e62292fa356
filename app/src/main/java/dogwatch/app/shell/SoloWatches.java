package dogwatch.app.shell;

import com.google.inject.Provider;
import dogwatch.app.host.LocalBerth;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.ShipHost;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;

/** Begins and continues watches on the ship in this process. */
final class SoloWatches {
    private final Console console;
    private final Screens screens;
    private final Look look;
    private final ShipHost host;
    private final LocalBerth berth;
    private final Logbook logbook;
    private final Debriefs debriefs;
    private final Provider<WatchDuty> duties;
    private final Provider<DeckDuty> decks;
    private final LongSupplier seeds;

    @Inject
    SoloWatches(
            Console console,
            Screens screens,
            Look look,
            ShipHost host,
            LocalBerth berth,
            Logbook logbook,
            Debriefs debriefs,
            Provider<WatchDuty> duties,
            Provider<DeckDuty> decks,
            LongSupplier seeds) {
        this.decks = decks;
        this.console = console;
        this.screens = screens;
        this.look = look;
        this.host = host;
        this.berth = berth;
        this.logbook = logbook;
        this.debriefs = debriefs;
        this.duties = duties;
        this.seeds = seeds;
    }

    /** Asks first if that would leave another watch unfinished. */
    void begin(Scenario scenario, OptionalLong seed) {
        Runnable begin = () -> board(host.begin(scenario, seed.orElseGet(seeds), true));
        console.after(
                host.unfinished(),
                unfinished -> unfinished.ifPresentOrElse(ship -> askToReplace(ship, begin), begin),
                unreadable -> begin.run());
    }

    void resume() {
        board(host.resume());
    }

    void goOffWatch() {
        decks.get().walk(berth.deck(), screens::start);
    }

    void debriefLatest() {
        console.after(
                host.latest(),
                latest -> latest.ifPresentOrElse(watch -> debrief(watch.id(), watch.ship()), screens::start));
    }

    private void debrief(String watchId, ShipState ended) {
        debriefs.show(berth, watchId, ended, screens::scenarios, screens::start);
    }

    private void board(CompletableFuture<ShipView> first) {
        console.after(
                first.thenCombine(
                        logbook.playerName(), (view, name) -> Boarding.alone(view, name.orElse(look.text("player")))),
                boarding -> duties.get()
                        .take(
                                berth,
                                boarding,
                                new WatchDuty.Exits(screens::start, ended -> debrief(ended.watchId(), ended.state()))));
    }

    private void askToReplace(ShipState ship, Runnable begin) {
        console.ask(
                new Prompt(
                        look.text("replace.caption"),
                        look.text("replace.title"),
                        look.text("replace.detail", ship.scenario().name(), Texts.clock(ShipTime.seconds(ship.now()))),
                        Buttons.primary(look, "keep-watch", look.text("replace.keep"), this::resume),
                        Buttons.plain(look, "replace-watch", look.text("replace.confirm"), begin)),
                console::dismissQuestion);
    }
}
