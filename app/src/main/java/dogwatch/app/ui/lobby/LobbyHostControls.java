package dogwatch.app.ui.lobby;

import dogwatch.app.http.lan.Network;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.server.ShipServer;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.contract.Lists;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The parts of the lobby that only the hosting console has: the codes, their network, removing a player, and the lights. */
final class LobbyHostControls {
    private static final int ROWS_IN_VIEW = 6;
    private static final double ROW_HEIGHT = 56;

    private final Console console;
    private final Look look;
    private final ShipServer server;
    private final Supplier<List<Network>> findNetworks;
    private final String ownName;
    private final Label joinCode = Type.BIG_FIGURE.label("", Tone.CAUTION);
    private final Label address = Type.NOTE.paragraph("");
    private final Button masterCode;
    private final Button changeNetwork;
    private final Button remove;
    private final Button lights;
    private List<Network> networks;

    /** The game master's code stays hidden until it is asked for, as this screen may be on a projector. */
    private boolean masterCodeShown;

    LobbyHostControls(Console console, Look look, ShipServer server, HostingController hosting, String ownName) {
        this.console = console;
        this.look = look;
        this.server = server;
        findNetworks = hosting::networks;
        lights = hosting.lightsControls().button();
        this.ownName = ownName;
        networks = findNetworks.get();
        joinCode.setId("lobby-join-code");
        address.setId("lobby-address");
        masterCode = Buttons.plain(look, "lobby-master-code", "", this::toggleMasterCode);
        changeNetwork = Buttons.plain(look, "lobby-network", look.text("lobby.network"), this::askForNetwork);
        remove = Buttons.plain(look, "lobby-remove", look.text("lobby.remove"), this::askWhomToRemove);
    }

    Node invitation() {
        Button renew = Buttons.plain(look, "lobby-new-codes", look.text("lobby.new_codes"), this::askToRenewCodes);
        List.of(renew, changeNetwork).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
        VBox buttons = Boxes.unsqueezed(new VBox(Boxes.GAP, renew, changeNetwork));
        return Boxes.styled(
                new Panel(
                        look.text("lobby.invite"),
                        Boxes.row(Boxes.GAP, Boxes.growing(new VBox(Boxes.TIGHT, joinCode, address)), buttons),
                        masterCode),
                "tight");
    }

    /** Returns the button that removes a player. The one for the lights shares its row, as the lobby has no other room. */
    Node removeButton() {
        return Boxes.row(Boxes.GAP, remove, Boxes.spring(), lights);
    }

    List<String> otherNames() {
        return others().stream().map(ShipServer.Participant::name).toList();
    }

    void refresh() {
        Optional<Network> network = server.network().among(networks);
        Inet4Address own = network.map(Network::address)
                .orElseGet(() ->
                        Networks.reachedBy(InetAddress.getLoopbackAddress()).get(0));
        server.inviteTo(own);
        joinCode.setText(server.code(Replies.Role.CREW, own));
        String where = Networks.url(own, server.port()).getAuthority();
        address.setText(network.map(found -> look.text("lobby.at", kindOf(found), where))
                .orElse(look.text("lobby.no_network", where)));
        masterCode.setText(
                masterCodeShown
                        ? look.text("lobby.master_code", server.code(Replies.Role.MASTER, own))
                        : look.text("lobby.show_master_code"));
        remove.setDisable(others().isEmpty());
    }

    private List<ShipServer.Participant> others() {
        return Lists.without(server.participants(), each -> each.name().equals(ownName));
    }

    private String kindOf(Network network) {
        return look.texts().name("lobby.network", network.kind());
    }

    private void toggleMasterCode() {
        masterCodeShown = !masterCodeShown;
        refresh();
    }

    private void askForNetwork() {
        // The host may have connected to another network since the lobby opened.
        networks = findNetworks.get();
        refresh();
        List<Button> choices = new ArrayList<>();
        for (Network network : networks) {
            choices.add(console.answerButton(
                    "network-" + choices.size(),
                    look.text(
                            "lobby.network.choice",
                            kindOf(network),
                            network.address().getHostAddress(),
                            network.label()),
                    () -> console.whenDone(server.network().choose(network), chosen -> refresh())));
        }
        askFromList(
                look.text("lobby.network.title"),
                look.text(networks.isEmpty() ? "lobby.network.none" : "lobby.network.detail"),
                choices);
    }

    private void askToRenewCodes() {
        console.ask(
                prompt(
                        look.text("lobby.new_codes.title"),
                        look.text("lobby.new_codes.detail"),
                        console.answerButton(
                                "confirm-new-codes", look.text("lobby.new_codes"), () -> change(server::renewCodes))),
                console::dismissQuestion);
    }

    private void askWhomToRemove() {
        List<Button> choices = new ArrayList<>();
        for (ShipServer.Participant other : others()) {
            choices.add(console.answerButton(
                    "remove-" + choices.size(),
                    other.master() ? look.text("lobby.remove.master", other.name()) : other.name(),
                    () -> askToRemove(other.name())));
        }
        askFromList(look.text("lobby.remove"), look.text("lobby.remove.whom.detail"), choices);
    }

    private void askToRemove(String name) {

        console.ask(
                prompt(
                        look.text("lobby.remove.title", name),
                        look.text("lobby.remove.detail"),
                        console.answerButton(
                                "confirm-remove",
                                look.text("lobby.remove.confirm"),
                                () -> change(() -> server.remove(name))),
                        console.answerButton(
                                "confirm-remove-renew",
                                look.text("lobby.remove.and_renew"),
                                () -> change(() -> server.removeAndRenew(name)))),
                console::dismissQuestion);
    }

    /** Runs a change to the server off the FX thread, because it writes to disk. */
    private void change(Runnable work) {
        masterCodeShown = false;
        console.whenDone(CompletableFuture.runAsync(work), done -> refresh());
    }

    private void askFromList(String title, String detail, List<Button> choices) {
        VBox list = new VBox(Boxes.GAP);
        list.setPadding(new Insets(Boxes.TIGHT));
        for (Button choice : choices) {
            choice.setMaxWidth(Double.MAX_VALUE);
            list.getChildren().add(choice);
        }
        FollowingScrollPane scrolling = new FollowingScrollPane(list);
        scrolling.setPrefViewportHeight(Math.min(choices.size(), ROWS_IN_VIEW) * ROW_HEIGHT);
        console.ask(prompt(title, detail).with(scrolling), console::dismissQuestion);
    }

    /** Builds a prompt with Cancel as its first button, so that Cancel has the focus. */
    private Prompt prompt(String title, String detail, Button... confirmations) {
        Button cancel = Buttons.primary(look, "lobby-cancel", look.text("lobby.cancel"), console::dismissQuestion);
        return new Prompt(
                look.text("start.host"),
                title,
                detail,
                Stream.concat(Stream.of(cancel), Stream.of(confirmations)).toArray(Button[]::new));
    }
}
