package dogwatch.app.ui.offwatch;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.port.DeckView;
import dogwatch.stations.offwatch.DeckScreen;
import dogwatch.stations.offwatch.LedgerText;
import dogwatch.stations.offwatch.Spot;
import dogwatch.stations.offwatch.StoresScreen;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Runs the deck on this console: keeps its screen up to date, and carries out the players' actions. */
public final class DeckController implements DeckScreen.Actions {
    /** Polling can be this slow because the deck changes by itself only during a watch, and then slowly. */
    private static final double REFRESH_SECONDS = 2;

    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final Overlay overlay;
    private final ActivityPrompts activityPrompts;
    private final DeckGames games;

    private @Nullable DeckConnection desk;
    private @Nullable DeckView view;
    private @Nullable DeckScreen screen;
    private Runnable leave = () -> {};
    private Supplier<Node> strip = Pane::new;
    private double sinceRefresh;
    private boolean busy;
    private boolean ended;

    @Inject
    DeckController(
            Console console,
            Look look,
            FrameClock clock,
            Overlay overlay,
            ActivityPrompts activityPrompts,
            DeckGames games) {
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.overlay = overlay;
        this.activityPrompts = activityPrompts;
        this.games = games;
    }

    /** Opens the deck between watches. */
    public void openBetweenWatches(DeckConnection at, Runnable back) {
        strip = () -> Page.strip(look, "deck.strip");
        open(at, Optional.empty(), back, console::show);
    }

    /**
     * Opens the deck during a watch, under the ship's status strip. Each call of the supplier must return a new strip
     * that is kept up to date.
     */
    public void visit(DeckConnection at, Supplier<Node> strips, Runnable back, BiConsumer<Node, Node> show) {
        strip = strips;
        open(at, Optional.of(strips.get()), back, show);
    }

    private void open(DeckConnection at, Optional<Node> shipsStrip, Runnable back, BiConsumer<Node, Node> show) {
        desk = at;
        leave = back;
        console.whenDone(at.order(false, new DeckCommand.Board()), first -> {
            if (ended) {
                return;
            }
            view = first;
            screen = new DeckScreen(look, clock, first, shipsStrip, this);
            clock.animate(screen.node(), this::refreshNowAndThen);
            show.accept(screen.node(), screen.firstFocus());
            console.giveKeysTo(screen.firstFocus());
            announceWages(first);
        });
    }

    private void announceWages(DeckView first) {
        LedgerText words = new LedgerText(look.texts(), first.console());
        String paid = first.ledger().stream()
                .takeWhile(entry -> entry.cause() == LedgerEntry.Cause.WAGES)
                .filter(entry -> entry.at() == first.life().now())
                .map(words::change)
                .collect(Collectors.joining(", "));
        if (!paid.isEmpty()) {
            console.showNotice(look.text("deck.wages", paid));
        }
    }

    /** Suspends any game, keeping its stakes, and closes any prompt. Returns whether a game was suspended. */
    public boolean end() {
        ended = true;
        boolean suspended = overlay.suspendAndClose();
        console.dismissQuestion();
        return suspended;
    }

    private void refreshNowAndThen(double seconds) {
        sinceRefresh += seconds;
        if (sinceRefresh >= REFRESH_SECONDS) {
            refresh();
        }
    }

    private void refresh() {
        sinceRefresh = 0;
        // Failures are ignored here, because a lost connection is reported elsewhere.
        FxCallbacks.onFx(desk().view(), this::show, failure -> {});
    }

    private void show(DeckView next) {
        view = next;
        screen().show(next);
    }

    @Override
    public void use(LocalPlayer by, Spot spot, boolean inCompany) {
        if (busy || view().life().person(view().who(second(by))).isEmpty()) {
            return;
        } else if (spot instanceof Spot.Find lying && lying.find() instanceof Discovery.Carcass carcass) {
            loot(by, carcass);
        } else if (console.covered()) {
            explain(look.text("deck.one_at_a_time", look.texts().name("player", by.other())));
        } else if (spot instanceof Spot.Counter counter) {
            openStores(by, counter.tab());
        } else if (spot instanceof Spot.Ladder) {
            leave();
        } else {
            activityPrompts.offer(
                    view(),
                    new ActivityPrompts.Approach(by, spot, inCompany),
                    new ActivityPrompts.Answers(
                            wish -> play(desk().begin(wish), by),
                            visit -> play(desk().resume(visit.id()), by),
                            visit -> console.whenDone(desk().giveUp(visit.id()), done -> refresh())));
        }
    }

    private void loot(LocalPlayer by, Discovery.Carcass carcass) {
        LedgerText words = new LedgerText(look.texts(), view().console());
        console.whenDone(desk().order(second(by), new DeckCommand.Loot(carcass.id())), next -> {
            show(next);
            screen().celebrate(by);
            String loot = carcass.loot().goods(next.life().now()).stream()
                    .map(words::goods)
                    .collect(Collectors.joining(", "));
            console.showNotice(look.text("deck.looted", loot));
        });
    }

    private void openStores(LocalPlayer by, StoresScreen.Tab tab) {
        AtomicReference<StoresScreen> stores = new AtomicReference<>();
        Consumer<DeckCommand> send = order -> console.whenDone(desk().order(second(by), order), next -> {
            show(next);
            requireNonNull(stores.get()).show(next);
        });
        StoresScreen opened = new StoresScreen(look, clock, view(), by, tab, send, console::dismissQuestion);
        stores.set(opened);
        console.cover(opened.node(), opened.firstFocus());
    }

    private void play(CompletableFuture<DeckConnection.PlayableActivity> asked, LocalPlayer by) {
        busy = true;
        FxCallbacks.onFx(
                asked,
                open -> {
                    busy = false;
                    if (!ended) {
                        play(open, by);
                    }
                },
                failure -> {
                    busy = false;
                    console.showError(failure);
                });
    }

    private void play(DeckConnection.PlayableActivity open, LocalPlayer by) {
        RecordedMatch<?, ?, ?> match = open.soFar();
        boolean half = match.game() instanceof DeckGame<?, ?, ?> game
                && game.sharesScreen()
                && !Party.in(game, match.recording().setup()).twoPeople();
        screen().lendHalfTo(half ? by : null);
        games.play(desk(), open, new MatchRequest.Placing(by, half), half ? pickersStrip(by) : strip.get(), () -> {
            screen().lendHalfTo(null);
            refresh();
        });
    }

    private Node pickersStrip(LocalPlayer picker) {
        return Boxes.styled(
                Boxes.row(
                        Boxes.GAP,
                        Type.HEADING.label(
                                look.text("deck.playing", look.texts().name("player", picker)), Tone.of(picker))),
                "bar");
    }

    @Override
    public void choose(String title, List<Spot> spots, Consumer<Spot> chosen) {
        activityPrompts.choose(title, spots, chosen);
    }

    @Override
    public void joined(LocalPlayer player) {
        console.whenDone(desk().order(second(player), new DeckCommand.Board()), this::show);
    }

    @Override
    public void explain(String words) {
        console.showNotice(words);
    }

    @Override
    public void leave() {
        if (!console.covered()) {
            leave.run();
        }
    }

    private static boolean second(LocalPlayer player) {
        return player == LocalPlayer.SECOND;
    }

    private DeckConnection desk() {
        return requireNonNull(desk);
    }

    private DeckView view() {
        return requireNonNull(view);
    }

    private DeckScreen screen() {
        return requireNonNull(screen);
    }
}
