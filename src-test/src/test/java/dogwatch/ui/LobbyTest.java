package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.http.lan.Network;
import dogwatch.app.http.server.ShipServer;
import dogwatch.app.http.wire.JoinCode;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.store.Database;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.ui.lobby.HostingController;
import dogwatch.app.ui.window.FxThread;
import dogwatch.net.Api;
import dogwatch.net.Await;
import dogwatch.net.Cable;
import dogwatch.net.Hosted;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class LobbyTest extends ConsoleTest {
    private final List<Lan.Ship> onTheNetwork = new CopyOnWriteArrayList<>();
    private final List<String> announced = new CopyOnWriteArrayList<>();

    private final List<Network> networks = new CopyOnWriteArrayList<>();

    @Override
    protected Lan lan() {
        return new Lan() {
            @Override
            public InetAddress bindAddress() {
                return InetAddress.getLoopbackAddress();
            }

            @Override
            public List<Network> networks() {
                return List.copyOf(networks);
            }

            @Override
            public Runnable announce(String name, List<Inet4Address> addresses, int port) {
                announced.add(name);
                return () -> announced.remove(name);
            }

            @Override
            public Runnable look(Consumer<List<Lan.Ship>> found) {
                found.accept(onTheNetwork);
                return () -> {};
            }
        };
    }

    private void await(String id) {
        Await.until(id, () -> present(id) && !disabled(id));
        settle();
    }

    private boolean disabled(String id) {
        return FxThread.call(node(id)::isDisabled);
    }

    private void awaitWords(String id, String wanted) {
        Await.until(wanted, () -> present(id) && words(id).contains(wanted));
    }

    private void type(String id, String text) {
        click(id);
        FxThread.run(((TextField) node(id))::clear);
        robot.write(text, 0);
    }

    private ShipServer hostAWatch() {
        click("open-host");
        click("host-single");
        click("begin-scenario");
        await("lobby");
        return get(HostingController.class).server().orElseThrow();
    }

    /** Reaches the control with the keyboard alone, and presses it. */
    private void pressByKeyboard(String id) {
        await(id);
        Node control = node(id);
        for (int presses = 0; presses < 30 && !FxThread.call(control::isFocused); presses++) {
            tap(KeyControl.NEXT);
        }
        assertThat(FxThread.call(control::isFocused)).as(id).isTrue();
        tap(KeyControl.CONFIRM);
    }

    private void press(String id, boolean byKeyboard) {
        if (byKeyboard) {
            pressByKeyboard(id);
        } else {
            await(id);
            click(id);
        }
    }

    @ParameterizedTest(name = "by keyboard: {0}")
    @ValueSource(booleans = {true, false})
    void aHostPicksItsNetworkMakesNewCodesAndRemovesPlayers(boolean byKeyboard) throws UnknownHostException {
        networks.add(new Network("wlan0", (Inet4Address) InetAddress.getByName("192.168.1.20"), 24, Network.Kind.WIFI));
        networks.add(new Network("office", (Inet4Address) InetAddress.getByName("10.8.0.6"), 24, Network.Kind.VPN));
        get(PlayerRecords.class).keepPlayerName("Ana").join();
        ShipServer server = hostAWatch();
        assertThat(words("lobby-address")).contains("Wi-Fi, 192.168.1.20");
        press("lobby-network", byKeyboard);
        press("network-1", byKeyboard);
        awaitWords("lobby-address", "VPN, 10.8.0.6");
        String firstCode = words("lobby-join-code");
        assertThat(JoinCode.parse(firstCode).orElseThrow().addressTail()).isEqualTo(6);

        Api api = new Api(server.localAddress());
        Api bo = api.joinedAs("Bo", firstCode);
        Api cy = api.joinedAs("Cy", firstCode);
        press("lobby-new-codes", byKeyboard);
        press("confirm-new-codes", byKeyboard);
        Await.until("the new code", () -> !words("lobby-join-code").equals(firstCode));
        String secondCode = words("lobby-join-code");
        api.post("/api/join", Json.object().put("code", firstCode)).assertRefused(401, "not this ship's join code");
        assertThat(bo.get("/api/ship").status()).isEqualTo(200);

        press("lobby-remove", byKeyboard);
        press("remove-0", byKeyboard);
        press("confirm-remove", byKeyboard);
        Await.until("the shorter list", () -> words("aboard").equals("Ana, Cy"));
        bo.get("/api/ship").assertRefused(403, "removed you");
        assertThat(words("lobby-join-code")).isEqualTo(secondCode);

        press("lobby-remove", byKeyboard);
        press("remove-0", byKeyboard);
        press("confirm-remove-renew", byKeyboard);
        Await.until("the host alone", () -> words("aboard").equals("Ana"));
        cy.get("/api/ship").assertRefused(403, "removed you");
        assertThat(words("lobby-join-code")).isNotEqualTo(secondCode);

        type("lobby-name", "Anna");
        tap(KeyControl.CONFIRM);
        awaitWords("aboard", "Anna");
        press("lobby-start", byKeyboard);
        awaitWords("lobby", "Running");
    }

    @Test
    void aStoredNameThatIsNoLongerAllowedDoesNotStopAHost() {
        get(HostThread.class)
                .run(() -> get(Database.class).write(sql -> SettingsTable.savePlayerName(sql, "Tanaka")))
                .join();
        hostAWatch();
        awaitWords("aboard", "Tanaka 2");
    }

    @Test
    void aRemovedConsoleIsToldSoEvenDuringAGame() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            click("open-join");
            type("join-name", "okafor");
            type("join-code", hosted.server.code(Replies.Role.CREW));
            type("join-address", hosted.server.localAddress().getAuthority());
            click("join-go");
            awaitWords("join-status", "Okafor is one of the AI crew");
            type("join-name", "Bo");
            click("join-go");
            press("seat-engineering", false);
            press("play-bus-a", false);
            Await.until("the game", () -> phase().isPresent());

            hosted.server.remove("Bo");
            awaitWords("veil", "The host has removed you");
            assertThat(phase()).isEmpty();
            pressByKeyboard("leave-ship");
            await("start");
        }
    }

    @Test
    void aPlayerTakesAHandInTheLobbyAndLifeSupportSeesWhoHoldsTheOthers() {
        get(PlayerRecords.class).keepPlayerName("Ana").join();
        hostAWatch();
        get(ShipHost.class).send(new CrewCommand.TakeHand("Bo", HandId.OKAFOR)).join();
        Await.until("the taken hand", () -> disabled("seat-okafor"));

        pressByKeyboard("seat-tanaka");
        await("hand");
        assertThat(ship().hands().seat(HandId.TANAKA).player()).isEqualTo("Ana");
        tap(KeyControl.TAKE_TOOL);
        Await.until("the tool", () -> ship().hands().seat(HandId.TANAKA).tool() == Tool.MEDICAL_KIT);

        tap(KeyControl.LIFE_SUPPORT);
        awaitWords("crew-engineering", "Bo (player)");
        Await.until("the hand to be free", () -> ship().hands().held().size() == 1);
    }

    @Test
    void aHostInvitesItsCrewStartsTheWatchAndCanStopAndGoOn() {
        click("start-watch");
        tap(KeyControl.BACK);
        click("leave-watch");
        assertThat(get(HostingController.class).server())
                .as("a port opened by solo play")
                .isEmpty();

        click("open-host");
        click("host-single");
        click("scenario-2");
        click("begin-scenario");
        await("lobby");
        assertThat(announced).containsExactly("Mercy Run");
        assertThat(words("lobby"))
                .contains("Start when everyone has a seat")
                .doesNotContain(
                        get(HostingController.class).server().orElseThrow().code(Replies.Role.MASTER));
        try (Session own = Session.throwaway(games());
                RemoteShipConnection guest = RemoteShipConnection.join(
                        JoinTarget.of("", words("lobby-join-code")),
                        "Bo",
                        games(),
                        Guice.createInjector(own).getInstance(ResultOutbox.class))) {
            awaitWords("aboard", "Bo");
            Await.until(
                    "Bo's seat",
                    () -> guest.send(new CrewCommand.TakeStation("Bo", Station.SENSORS))
                            .handle((done, failure) -> failure == null)
                            .join());
            Await.until("the taken seat", () -> disabled("seat-sensors"));
            type("lobby-name", "Ana");
            tap(KeyControl.CONFIRM);
            awaitWords("aboard", "Ana");
            click("seat-life_support");
            awaitWords("tab-life_support", "Ana");
            tap(KeyControl.BACK);
            click("run-ship");
            Await.until("the ship's own time", () -> ship().now() > 0);
        }

        tap(KeyControl.BACK);
        click("leave-watch");
        click("seat-viewscreen");
        await("viewscreen");
        tap(KeyControl.BACK);
        tap(KeyControl.BACK);
        click("stop-hosting");
        await("start");
        assertThat(announced).isEmpty();
        assertThat(words("continue")).startsWith("Continue: Mercy Run");
        click("open-host");
        assertThat(words("notices")).contains("Mercy Run stopped at");
    }

    @Test
    void aConsoleJoinsByKeyboardLosesTheNetworkAndComesBackToThePresentShip() throws IOException {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Cable cable = new Cable(hosted.server.port())) {
            onTheNetwork.add(new Lan.Ship("Brownout", cable.address(), true));
            click("open-join");
            type("join-name", "Ana");
            click("ship-0");
            awaitWords("join-status", "needs its join code");
            robot.write(hosted.server.code(Replies.Role.CREW), 0);
            tap(KeyControl.CONFIRM);
            await("lobby");
            assertThat(node("seat-master").isDisabled()).isTrue();
            tap(KeyControl.CONFIRM);
            await("watch");

            cable.pull();
            awaitWords("notices", "Reconnecting to the ship");
            assertThat(node("watch").isDisabled()).isTrue();
            hosted.pass(6);
            assertThat(hosted.ship().players())
                    .as("the AI crew have stepped in")
                    .isZero();
            hosted.host.send(new GameMasterCommand.SetHealth(SystemId.HULL, 41)).join();

            cable.plugIn();
            await("watch");
            assertThat(words("strip-hull")).isEqualTo("HULL\n41");
            Await.until(
                    "the station to be taken again",
                    () -> hosted.ship().postOf("Ana").isPresent());
            tap(KeyControl.UP);
            Await.until(
                    "the command",
                    () -> hosted.ship()
                                    .power()
                                    .circuit(SystemId.ENGINES)
                                    .setting()
                                    .power()
                            == 110);

            hosted.host.send(new GameMasterCommand.SetHealth(SystemId.HULL, 0)).join();
            awaitWords("strip-hull", "0");
            step(1);
            awaitWords("debrief", "Ship lost");
            tap(KeyControl.BACK);
            type("lobby-code", hosted.server.code(Replies.Role.MASTER));
            tap(KeyControl.CONFIRM);
            Await.until("the game master's controls", () -> present("lobby") && !present("lobby-code"));
            click("lobby-change");
            awaitWords("lobby", "Start when everyone has a seat");
            assertThat(hosted.ship().scenario().name()).isEqualTo("First Watch");
            click("lobby-start");
            awaitWords("lobby", "Running");
        }
    }

    @Test
    void aWatchThatIsPickedButNotYetUsedCannotBeStartedByMistake() {
        click("open-host");
        click("host-single");
        click("scenario-2");
        click("begin-scenario");
        await("lobby");

        click("lobby-watch-next");
        assertThat(disabled("lobby-start")).isTrue();
        assertThat(words("lobby")).contains("to switch to your new choice");

        click("lobby-change");
        await("lobby-start");
        assertThat(get(ShipHost.class).view().join().state().scenario().name()).isEqualTo("Dark Water");
    }

    @Test
    void aNameThatIsTakenPutsTheKeysInTheNameField() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Session own = Session.throwaway(games());
                RemoteShipConnection first = RemoteShipConnection.join(
                        JoinTarget.of(
                                hosted.server.localAddress().getAuthority(), hosted.server.code(Replies.Role.CREW)),
                        "Ana",
                        games(),
                        Guice.createInjector(own).getInstance(ResultOutbox.class))) {
            CompletableFuture<ShipView> aboard = new CompletableFuture<>();
            first.watch(aboard::complete);
            aboard.join();
            click("open-join");
            type("join-name", "Ana");
            type("join-address", hosted.server.localAddress().getAuthority());
            type("join-code", hosted.server.code(Replies.Role.CREW));
            tap(KeyControl.CONFIRM);

            awaitWords("join", "already aboard");
            assertThat(FxThread.call(node("join-name")::isFocused)).isTrue();
        }
    }
}
