package dogwatch.app.shell;

import com.google.inject.Provider;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.Outbox;
import dogwatch.app.host.PlayerNames;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.client.Destination;
import dogwatch.app.http.client.RemoteBerth;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The ways on to a shared ship: hosting one, or joining someone else's. */
@Singleton
public final class Joining {
    private final Console console;
    private final Screens screens;
    private final Look look;
    private final ShipHost host;
    private final Logbook logbook;
    private final Outbox outbox;
    private final GameRegistry games;
    private final Hosting hosting;
    private final Lan lan;
    private final LongSupplier seeds;
    private final Provider<Passage> passages;
    private volatile @Nullable Passage passage;

    @Inject
    Joining(
            Session session,
            Console console,
            Screens screens,
            Look look,
            ShipHost host,
            Logbook logbook,
            Outbox outbox,
            GameRegistry games,
            Hosting hosting,
            Lan lan,
            LongSupplier seeds,
            Provider<Passage> passages) {
        this.console = console;
        this.screens = screens;
        this.look = look;
        this.host = host;
        this.logbook = logbook;
        this.outbox = outbox;
        this.games = games;
        this.hosting = hosting;
        this.lan = lan;
        this.seeds = seeds;
        this.passages = passages;
        session.beforeClosing(() -> Optional.ofNullable(passage).ifPresent(Passage::disconnect));
    }

    void offerToHost() {
        console.after(
                host.unfinishedHosted(),
                unfinished -> unfinished.ifPresentOrElse(this::askToGoOn, this::chooseWatch),
                unreadable -> chooseWatch());
    }

    void chooseWatch() {
        screens.scenarios(
                "scenarios.host",
                (scenario, seed) -> board(hosting.begin(scenario, seed.orElseGet(seeds))),
                () -> Optional.ofNullable(passage).ifPresentOrElse(Passage::showLobby, screens::start));
    }

    private void askToGoOn(WatchTable.Saved watch) {
        console.ask(
                new Prompt(
                        look.text("start.host"),
                        look.text("host.continue.title"),
                        look.text(
                                "host.continue.detail",
                                watch.ship().scenario().name(),
                                Texts.clock(ShipTime.seconds(watch.ship().now()))),
                        Buttons.primary(
                                look, "keep-watch", look.text("replace.keep"), () -> board(hosting.resume(watch))),
                        Buttons.plain(look, "replace-watch", look.text("replace.confirm"), this::chooseWatch)),
                console::dismissQuestion);
    }

    /** A console that is aboard its own ship already just follows it to the new watch. */
    private void board(CompletableFuture<Destination> own) {
        console.after(own.thenCombine(name(), Map::entry), ticket -> {
            if (passage == null) {
                join(ticket.getKey(), ticket.getValue(), Optional.empty(), failure -> {
                    leave();
                    console.tell(failure);
                });
            }
        });
    }

    void showJoinScreen() {
        console.after(name(), name -> showJoinScreen(name, "", ""));
    }

    /** Straight to the ship, and to a station if one is named. If that fails, the join screen says why. */
    public void join(String address, String code, Optional<Station> station) {
        console.after(name(), name -> showJoinScreen(name, address, code).submit(station));
    }

    private JoinScreen showJoinScreen(String name, String address, String code) {
        JoinScreen screen =
                new JoinScreen(look, lan, new JoinScreen.Entry(name, address, code), this::join, screens::start);
        console.show(screen.node(), screen.firstFocus());
        return screen;
    }

    /** The name in the settings, or else the player's login. Either is repaired if it breaks the rule for names. */
    private CompletableFuture<String> name() {
        String fallback =
                PlayerNames.repair(System.getProperty("user.name", "")).orElse(look.text("player"));
        return logbook.playerName()
                .thenApply(kept -> kept.flatMap(PlayerNames::repair).orElse(fallback));
    }

    private void join(Destination destination, String name, Optional<Station> station, Consumer<Throwable> failed) {
        console.after(
                CompletableFuture.supplyAsync(() -> RemoteBerth.join(destination, name, games, outbox)),
                berth -> {
                    Optional.ofNullable(passage).map(Passage::end).ifPresent(console::expect);
                    Passage next = passages.get();
                    passage = next;
                    console.expect(logbook.keepPlayerName(berth.name()));
                    next.begin(berth, station);
                },
                failed);
    }

    /** Under another name, or with another code. If the ship will not have that, the console goes back as it was. */
    void rejoin(Passage old, Destination destination, String name) {
        console.after(
                old.end(),
                left -> join(destination, name, Optional.empty(), refusal -> {
                    console.tell(refusal);
                    join(old.destination(), old.name(), Optional.empty(), failure -> leave());
                }));
    }

    /** A host is asked first. */
    void askToLeave() {
        if (hosting.server().isEmpty()) {
            leave();
            return;
        }
        console.ask(
                new Prompt(
                        look.text("start.host"),
                        look.text("host.stop.title"),
                        look.text("host.stop.detail"),
                        Buttons.primary(look, "keep-hosting", look.text("host.stop.keep"), console::dismissQuestion),
                        Buttons.plain(look, "stop-hosting", look.text("host.stop.confirm"), this::leave)),
                console::dismissQuestion);
    }

    void leave() {
        CompletableFuture<Void> left =
                Optional.ofNullable(passage).map(Passage::end).orElse(CompletableFuture.completedFuture(null));
        passage = null;
        // The lobby must not be worked meanwhile, nor another watch begun while the old one still runs.
        console.veil(new Prompt(look.text("product"), look.text("leaving.title"), look.text("leaving.detail")));
        console.after(left.thenRunAsync(hosting::stop), done -> backToStart(), failure -> {
            backToStart();
            console.tell(failure);
        });
    }

    private void backToStart() {
        console.unveil();
        screens.start();
    }
}
