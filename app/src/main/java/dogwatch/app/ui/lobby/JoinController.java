package dogwatch.app.ui.lobby;

import com.google.inject.Provider;
import dogwatch.app.host.PlayerNames;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.host.records.Unfinished;
import dogwatch.app.host.records.UnfinishedPlay;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.port.CrewSeat;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Hosts a shared ship, or joins someone else's. */
@Singleton
public final class JoinController {
    private final Console console;
    private final Navigation navigation;
    private final Look look;
    private final UnfinishedPlay unfinished;
    private final JoinedShipMemory memory;
    private final PlayerRecords records;
    private final ResultOutbox outbox;
    private final GameRegistry games;
    private final HostingController hosting;
    private final Lan lan;
    private final LongSupplier seeds;
    private final Provider<SharedShipController> sharedShips;
    private volatile @Nullable SharedShipController sharedShipController;

    @Inject
    JoinController(
            Session session,
            Console console,
            Navigation navigation,
            Look look,
            UnfinishedPlay unfinished,
            JoinedShipMemory memory,
            PlayerRecords records,
            ResultOutbox outbox,
            GameRegistry games,
            HostingController hosting,
            Lan lan,
            LongSupplier seeds,
            Provider<SharedShipController> sharedShips) {
        this.console = console;
        this.navigation = navigation;
        this.look = look;
        this.unfinished = unfinished;
        this.memory = memory;
        this.records = records;
        this.outbox = outbox;
        this.games = games;
        this.hosting = hosting;
        this.lan = lan;
        this.seeds = seeds;
        this.sharedShips = sharedShips;
        session.beforeClosing(
                () -> Optional.ofNullable(sharedShipController).ifPresent(SharedShipController::disconnect));
    }

    public void offerToHost() {
        console.whenDone(
                unfinished.hosted(),
                hosted -> console.ask(
                        HostPrompt.of(
                                console, look, hosted, this::goOn, navigation::showCampaignsToHost, this::chooseWatch),
                        console::dismissQuestion));
    }

    /** Hosts a watch or a campaign again, or rejoins another machine's ship. */
    @Exhaustive(Unfinished.class)
    public void goOn(Unfinished last) {
        if (last instanceof Unfinished.SingleWatch single) {
            joinHostedShip(hosting.resume(single.watch()));
        } else if (last instanceof Unfinished.SavedCampaign saved) {
            hostCampaign(saved.id(), saved.campaign().name());
        } else if (last instanceof Unfinished.Joined joined) {
            rejoinStored(joined.ship());
        }
    }

    public void hostCampaign(String id, String name) {
        joinHostedShip(hosting.openCampaign(id, name));
    }

    private void rejoinStored(SettingsTable.JoinedShip ship) {
        URI address = URI.create(ship.address());
        // A host that has gone takes seconds to time out, and nothing else may be begun meanwhile.
        console.veil(new Prompt(look.text("start.join"), look.text("rejoin.trying"), address.getAuthority()));
        join(new JoinTarget(List.of(address), null, ship.token()), ship.player(), Optional.empty(), failure -> {
            console.unveil();
            memory.explain(failure, () -> rejoinStored(ship));
        });
    }

    void chooseWatch() {
        navigation.showScenarios(
                "scenarios.host",
                choice -> joinHostedShip(
                        hosting.begin(choice.scenario(), choice.seed().orElseGet(seeds), choice.difficulty())),
                () -> Optional.ofNullable(sharedShipController)
                        .ifPresentOrElse(SharedShipController::showLobby, navigation::showStart));
    }

    /** Joins the hosted ship. If this console has already joined, it follows the ship to the new watch. */
    private void joinHostedShip(CompletableFuture<JoinTarget> own) {
        console.whenDone(own.thenCombine(name(), Map::entry), ticket -> {
            if (sharedShipController == null) {
                join(ticket.getKey(), ticket.getValue(), Optional.empty(), failure -> {
                    leave();
                    console.showError(failure);
                });
            }
        });
    }

    public void showJoinScreen() {
        console.whenDone(name().thenCombine(unfinished.joinedShip(), Map::entry), known -> {
            JoinScreen screen = showJoinScreen(known.getKey(), "", "");
            known.getValue()
                    .ifPresent(ship -> screen.offerToRejoin(
                            look.text("rejoin.offer", URI.create(ship.address()).getAuthority(), ship.player()),
                            () -> rejoinStored(ship)));
        });
    }

    /** Joins the ship at once, at the station if one is given. If that fails, the join screen says why. */
    public void join(String address, String code, Optional<CrewSeat> seat) {
        console.whenDone(name(), name -> showJoinScreen(name, address, code).submit(seat));
    }

    private JoinScreen showJoinScreen(String name, String address, String code) {
        JoinScreen screen =
                new JoinScreen(look, lan, new JoinScreen.Entry(name, address, code), this::join, navigation::showStart);
        console.show(screen.node(), screen.firstFocus());
        return screen;
    }

    /** Returns the name in the settings, or else the login name, corrected if it is not a valid player name. */
    private CompletableFuture<String> name() {
        String fallback =
                PlayerNames.repair(System.getProperty("user.name", "")).orElse(look.text("player"));
        return records.playerName()
                .thenApply(kept -> kept.flatMap(PlayerNames::repair).orElse(fallback));
    }

    private void join(JoinTarget joinTarget, String name, Optional<CrewSeat> seat, Consumer<Throwable> failed) {
        console.whenDone(
                CompletableFuture.supplyAsync(() -> RemoteShipConnection.join(joinTarget, name, games, outbox)),
                joined -> {
                    Optional.ofNullable(sharedShipController)
                            .map(SharedShipController::end)
                            .ifPresent(console::showErrorIfItFails);
                    SharedShipController next = sharedShips.get();
                    sharedShipController = next;
                    console.showErrorIfItFails(records.keepPlayerName(joined.name()));
                    if (hosting.server().isEmpty()) {
                        memory.remember(joined);
                    }
                    console.unveil();
                    next.begin(joined, seat);
                },
                failed);
    }

    /** Joins again with another name or code. If the ship refuses, the console rejoins with the old ones. */
    void rejoin(SharedShipController old, JoinTarget joinTarget, String name) {
        console.whenDone(
                old.end(),
                left -> join(joinTarget, name, Optional.empty(), refusal -> {
                    console.showError(refusal);
                    join(old.destination(), old.name(), Optional.empty(), failure -> leave());
                }));
    }

    /** Leaves the ship, asking for confirmation first if this console is the host. */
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

    public void leave() {
        memory.leave();
        CompletableFuture<Void> left = Optional.ofNullable(sharedShipController)
                .map(SharedShipController::end)
                .orElse(CompletableFuture.completedFuture(null));
        sharedShipController = null;
        // Covers the lobby, so that nobody can use it or begin another watch while the old one still runs.
        console.veil(new Prompt(look.text("product"), look.text("leaving.title"), look.text("leaving.detail")));
        console.whenDone(left.thenRunAsync(hosting::stop), done -> backToStart(), failure -> {
            backToStart();
            console.showError(failure);
        });
    }

    private void backToStart() {
        console.unveil();
        navigation.showStart();
    }
}
