package dogwatch.app.ui.watch;

import com.google.inject.Provider;
import dogwatch.app.host.LocalShipConnection;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.offwatch.DeckController;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.app.ui.window.WatchChoice;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;

/** Begins and continues watches on the ship in this process. */
public final class SoloWatchController {
    private final Console console;
    private final Navigation navigation;
    private final Look look;
    private final ShipHost host;
    private final LocalShipConnection connection;
    private final PlayerRecords records;
    private final DebriefController debriefs;
    private final Provider<WatchController> duties;
    private final Provider<DeckController> decks;
    private final LongSupplier seeds;

    @Inject
    SoloWatchController(
            Console console,
            Navigation navigation,
            Look look,
            ShipHost host,
            LocalShipConnection connection,
            PlayerRecords records,
            DebriefController debriefs,
            Provider<WatchController> duties,
            Provider<DeckController> decks,
            LongSupplier seeds) {
        this.decks = decks;
        this.console = console;
        this.navigation = navigation;
        this.look = look;
        this.host = host;
        this.connection = connection;
        this.records = records;
        this.debriefs = debriefs;
        this.duties = duties;
        this.seeds = seeds;
    }

    /** Begins a watch, asking first if that would replace an unfinished one. */
    public void begin(WatchChoice choice) {
        Runnable begin = () ->
                boardSingle(host.begin(choice.scenario(), choice.seed().orElseGet(seeds), choice.difficulty(), true));
        console.whenDone(
                host.unfinished(),
                unfinished -> unfinished.ifPresentOrElse(ship -> askToReplace(ship, begin), begin),
                unreadable -> begin.run());
    }

    public void resume() {
        boardSingle(host.resume());
    }

    public void goOffWatch() {
        decks.get().openBetweenWatches(connection.deckOfSingleWatches(), navigation::showStart);
    }

    public void debriefLatest() {
        console.whenDone(
                host.latest(),
                latest -> latest.ifPresentOrElse(watch -> debrief(watch.id(), watch.ship()), navigation::showStart));
    }

    private void debrief(String watchId, ShipState ended) {
        debriefs.show(connection, watchId, ended, navigation::showScenarios, navigation::showStart);
    }

    /** Shows the campaign's leg that is the present watch. A player who holds no station yet gets the given one. */
    public void boardLeg(Optional<CrewSeat> usual, WatchController.Exits exits) {
        board(host.view(), usual, exits);
    }

    private void boardSingle(CompletableFuture<ShipView> first) {
        board(
                first,
                Optional.empty(),
                new WatchController.Exits(navigation::showStart, ended -> debrief(ended.watchId(), ended.state())));
    }

    private void board(CompletableFuture<ShipView> first, Optional<CrewSeat> usual, WatchController.Exits exits) {
        console.whenDone(
                first.thenCombine(
                        records.playerName(),
                        (view, name) -> WatchArrival.alone(view, name.orElse(look.text("player")), usual)),
                boarding -> duties.get().start(connection, boarding, exits));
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
