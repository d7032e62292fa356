package dogwatch.app.ui.lobby;

import dogwatch.app.host.PlayerNames;
import dogwatch.app.http.client.LinkState;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.phones.PhonePlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The screen where players pick a seat and see who is aboard, and the game master starts the watch. */
final class LobbyScreen {
    private static final double SIDE_WIDTH = 520;
    private static final double ROW_HEIGHT = 44;
    private static final double QR_SIDE = 168;
    private static final double PHONES_WIDTH = 440;
    private static final int LONG_BRIEFING = 420;
    private static final String SMALL_TYPE = "fine-print";
    private static final int MOST_BRIEFING_BREAKS = 3;

    /** What the lobby's controls do. */
    record Actions(
            Consumer<CrewSeat> takeSeat,
            Runnable beMaster,
            Runnable project,
            Runnable chart,
            Runnable start,
            Runnable debrief,
            Runnable deck,

            Consumer<String> rename,
            Consumer<String> unlock,
            Runnable leave) {}

    private final Look look;
    private final RemoteShipConnection connection;
    private final Optional<LobbyHostControls> hostControls;
    private final Map<Station, SeatTile> seats = new EnumMap<>(Station.class);
    private final List<SeatTile> tiles = new ArrayList<>();
    private final HandTiles hands;
    private final SeatTile master;
    private final Label title = Type.TITLE.paragraph("");
    private final Label standing = Type.BODY.paragraph("", Tone.INFO);
    private final Label aboard = Type.LEAD.paragraph("");
    private final Label briefing = Type.BODY.paragraph("");
    private final Panel briefingPanel;
    private final PhonePlate phonePlate;
    private final Button start;
    private final Button chart;
    private final Button debrief;
    private final Button deck;
    private final Node afterwards;
    private final WatchChanger change;
    private final Page page;

    LobbyScreen(
            Look look,
            WatchChanger change,
            RemoteShipConnection connection,
            Optional<LobbyHostControls> hostControls,
            boolean inACampaign,
            Actions actions) {
        this.look = look;
        this.connection = connection;
        this.hostControls = hostControls;
        VBox list = new VBox(Boxes.GAP);
        for (Station station : Station.values()) {
            String key = Keys.of(station);
            seats.put(
                    station,
                    new SeatTile(
                            look,
                            key,
                            Tone.of(station),
                            look.texts().name("station", station),
                            look.texts().name("station.role", station),
                            () -> actions.takeSeat().accept(CrewSeat.of(station))));
        }
        master = new SeatTile(
                look,
                "master",
                Tone.PINK,
                look.text("lobby.master"),
                look.text(connection.master() ? "lobby.master.detail" : "lobby.master.locked"),
                actions.beMaster(),
                SeatTile.HALF_WIDTH);

        tiles.addAll(seats.values());
        SeatTile viewscreen = new SeatTile(
                look,
                "viewscreen",
                Tone.STEEL,
                look.text("lobby.viewscreen"),
                look.text("lobby.viewscreen.detail"),
                actions.project(),
                SeatTile.HALF_WIDTH);
        hands = new HandTiles(look, actions.takeSeat());
        list.getChildren().addAll(tiles);
        list.getChildren().addAll(hands, Boxes.growing(Boxes.columns(Boxes.GAP, viewscreen, master)));
        tiles.addAll(List.of(viewscreen, master));
        tiles.forEach(tile -> tile.setCompact(true));
        // The rows share the height equally, whatever is in them.
        if (!LargeText.on(look)) {
            list.getChildren().forEach(row -> {
                ((Region) row).setMinHeight(ROW_HEIGHT);
                ((Region) row).setPrefHeight(ROW_HEIGHT);
            });
        }

        start = Boxes.styled(Buttons.primary(look, "lobby-start", "", actions.start()), "large");
        debrief = Buttons.primary(look, "lobby-debrief", look.text("lobby.debrief"), actions.debrief());
        chart = Buttons.primary(look, "lobby-chart", "", actions.chart());
        deck = Buttons.plain(look, "lobby-deck", look.text("start.deck"), actions.deck());
        afterwards = Boxes.row(Boxes.GAP, chart, debrief, deck);
        this.change = change;
        // Start would begin the watch that is hosted, and not the one that has just been picked under it.
        start.disableProperty().bind(change.visibleProperty().and(change.pendingProperty()));
        aboard.setId("aboard");
        VBox side = new VBox(
                Boxes.GAP,
                Boxes.styled(
                        new Panel(
                                look.text(inACampaign ? "lobby.campaign" : "lobby.watch"),
                                title,
                                standing,
                                start,
                                afterwards,
                                change),
                        "tight"));
        hostControls.ifPresent(controls -> side.getChildren().add(controls.invitation()));
        Panel crew = Boxes.growing(Boxes.styled(new Panel(look.text("lobby.aboard"), aboard, Boxes.spring()), "tight"));
        hostControls.ifPresent(controls -> crew.getChildren().add(controls.removeButton()));
        crew.getChildren().add(entry("lobby-name", "join.name", "lobby.rename", actions.rename()));
        if (!connection.master()) {
            crew.getChildren().add(entry("lobby-code", "lobby.master_code.prompt", "lobby.unlock", actions.unlock()));
        }
        side.getChildren().add(crew);
        briefing.setId("lobby-briefing");
        briefingPanel = Tone.INFO.on(Boxes.styled(new Panel(look.text("briefing.caption"), briefing), "tight"));
        phonePlate = new PhonePlate(look, QR_SIDE);
        phonePlate.setMinWidth(PHONES_WIDTH);
        phonePlate.setPrefWidth(PHONES_WIDTH);
        briefingPanel.setPrefWidth(0);
        HBox top = Boxes.columns(Boxes.GAP, Boxes.growing(briefingPanel), phonePlate);
        top.setMinHeight(Region.USE_PREF_SIZE);
        VBox main = Boxes.growing(
                new VBox(Boxes.GAP, top, Boxes.growing(new Panel(look.text("lobby.seats"), Boxes.growing(list)))));
        main.setPrefWidth(0);
        HBox body = new HBox(Boxes.MARGIN, main, Boxes.wide(side, SIDE_WIDTH));
        page = new Page(
                look,
                "lobby",
                body,
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, "hint.open", KeyControl.CONFIRM)),
                actions.leave());
    }

    Node node() {
        return page;
    }

    Node firstFocus() {
        return Stream.<Node>concat(seats.values().stream(), hands.buttons())
                .filter(seat -> !seat.isDisabled())
                .findFirst()
                .orElse(afterwards.isVisible() ? (chart.isVisible() ? chart : debrief) : page);
    }

    void show(ShipState ship, Optional<Campaign> campaign, LinkState.Up link) {
        PhoneSeats phones = link.phones();
        phonePlate.show(phones);
        // Seats stay open between a campaign's legs, as they are kept for the next one.
        boolean seating =
                ship.running() || campaign.filter(open -> !open.over()).isPresent();
        boolean paused = ship.running() && ship.moderation().paused();
        String clock = Texts.clock(ShipTime.seconds(ship.now()));
        seats.forEach((station, seat) -> {
            CrewPost post = ship.post(station);
            Optional<String> keptFor = phones.keptFor(CrewSeat.of(station));
            seat.showHolder(keptFor.map(name -> look.text("lobby.kept.short", name))
                    .orElse(look.text(post.player() == null ? "lobby.ai" : "lobby.held_by", post.holder())));
            seat.setDisable(!seating
                    || keptFor.isPresent()
                    || (post.player() != null && !connection.name().equals(post.player())));
        });
        hands.show(ship, phones, connection.name(), seating);
        master.setDisable(!connection.master() || !seating);
        title.setText(ship.scenario().name());
        String story = ship.scenario().script().briefing();
        // A long briefing, or many short paragraphs, would leave the seats no room, so it is run together in smaller
        // type.
        boolean crowded = story.length() > LONG_BRIEFING || story.lines().count() > MOST_BRIEFING_BREAKS;
        if (!crowded) {
            briefing.getStyleClass().remove(SMALL_TYPE);
        } else if (!briefing.getStyleClass().contains(SMALL_TYPE)) {
            briefing.getStyleClass().add(SMALL_TYPE);
        }
        briefing.setText(crowded ? story.replaceAll("\\s+", " ") : story);
        Boxes.show(briefingPanel, ship.running() && !briefing.getText().isEmpty());
        HBox.setHgrow(phonePlate, briefingPanel.isVisible() ? Priority.NEVER : Priority.ALWAYS);
        change.follow(ship);
        String stage = look.text(ship.running() ? "lobby.running" : "lobby.over", clock);
        if (paused) {
            String waiting = connection.master() ? "lobby.yours_to_start" : "lobby.waiting";
            stage = look.text(ship.now() == 0 ? waiting : "lobby.paused", clock);
        }
        standing.setText(look.text("lobby.standing", look.texts().name("difficulty.watch", ship.difficulty()), stage));
        start.setText(look.text(ship.now() == 0 ? "lobby.start" : "lobby.go_on"));
        Boxes.show(start, paused && connection.master());
        Boxes.show(afterwards, !ship.running());
        Boxes.show(change, campaign.isEmpty() && connection.master() && (!ship.running() || ship.now() == 0));
        Boxes.show(chart, campaign.isPresent());
        // Before a campaign's first leg, the ship is a watch of no length, which has no debrief.
        Boxes.show(debrief, campaign.isEmpty() || ship.now() > 0);
        Boxes.show(deck, campaign.isEmpty());
        campaign.ifPresent(open -> showCampaign(open, ship));
        hostControls.ifPresent(LobbyHostControls::refresh);
        // The host also sees the programs that have joined, since it can remove them.
        Stream<String> programs = hostControls.stream().flatMap(controls -> controls.otherNames().stream());
        aboard.setText(
                Stream.concat(link.aboard().stream(), programs).distinct().collect(Collectors.joining(", ")));
    }

    private void showCampaign(Campaign campaign, ShipState ship) {
        debrief.getStyleClass().remove("primary");
        if (ship.running()) {
            title.setText(look.text(
                    "lobby.campaign.leg", campaign.name(), ship.scenario().name()));
            return;
        }
        title.setText(campaign.name());
        String stage = look.text(
                "lobby.campaign." + Keys.of(campaign.stage()),
                campaign.position().day(),
                campaign.stop().name());
        standing.setText(
                look.text("lobby.standing", look.texts().name("difficulty.watch", campaign.difficulty()), stage));
        chart.setText(look.text(campaign.stage() == Campaign.Stage.AT_A_STOP ? "lobby.chart" : "lobby.ending"));
    }

    private Node entry(String id, String promptKey, String buttonKey, Consumer<String> entered) {
        TextField field = Boxes.growing(Fields.text(id, look.text(promptKey), PlayerNames.LONGEST));
        Button button = Buttons.plain(look, id + "-go", look.text(buttonKey), () -> entered.accept(field.getText()));
        button.disableProperty().bind(field.textProperty().map(String::isBlank));
        field.setOnAction(event -> button.fire());
        return Boxes.row(Boxes.GAP, field, button);
    }
}
