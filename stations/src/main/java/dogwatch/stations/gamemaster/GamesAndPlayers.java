package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.model.GameMasterSettings;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The panel for enabling games, and for making them harder or easier for each player. */
final class GamesAndPlayers extends Panel {
    private static final List<Integer> OFFSETS = IntStream.rangeClosed(
                    -GameMasterSettings.MOST_OFFSET, GameMasterSettings.MOST_OFFSET)
            .boxed()
            .toList();

    /** Two and a half rows, so that it is plain when there are more. Eight would leave the open tasks no room. */
    private static final double MOST_ROWS_HEIGHT = 104;

    private final Look look;
    private final Consumer<ShipCommand> send;
    private final List<Consumer<GameMasterSettings>> followers = new ArrayList<>();
    /** The switches for off-watch games. To save space, each is hidden unless a task uses its game or it is off. */
    private final Map<MiniGameDefinition, Node> onceNamed = new LinkedHashMap<>();

    private final Map<String, Label> listed = new LinkedHashMap<>();
    private final VBox rows = new VBox(Boxes.TIGHT);

    GamesAndPlayers(Look look, List<MiniGameDefinition> games, List<String> names, Consumer<ShipCommand> send) {
        super(look.text("master.games"));
        this.look = look;
        this.send = send;
        getStyleClass().add("tight");
        setMinHeight(USE_PREF_SIZE);
        FlowPane switches = new FlowPane(Boxes.GAP, Boxes.GAP);
        for (MiniGameDefinition game : games) {
            ToggleButton button = Switches.ticked(Switches.usuallyOn(Switches.of(
                    look,
                    "game-" + game.type(),
                    game.name(),
                    on -> send.accept(new GameMasterCommand.SetGameEnabled(game.type(), on)))));
            followers.add(
                    moderation -> button.setSelected(!moderation.disabledGames().contains(game.type())));
            switches.getChildren().add(button);
            if (!game.venue().onWatch()) {
                button.managedProperty().bind(button.visibleProperty());
                button.setVisible(false);
                onceNamed.put(game, button);
            }
        }
        getChildren().addAll(switches, LargeText.on(look) ? rows : scrolling(rows));
        names.forEach(this::list);
    }

    private static Node scrolling(VBox rows) {
        rows.setPadding(new Insets(Boxes.TIGHT));
        ScrollPane pane = new FollowingScrollPane(rows);
        pane.setId("master-players");
        pane.setMaxHeight(MOST_ROWS_HEIGHT);
        return pane;
    }

    void show(ShipState ship) {
        ship.playerNames().forEach(this::list);
        listed.forEach((player, name) -> name.setText(CrewSeat.heldBy(player, ship)
                .map(seat -> look.text(
                        "master.offset.seated",
                        player,
                        seat.station() == null
                                ? look.text("master.hand")
                                : look.texts().name("station", seat.station())))
                .orElseGet(() -> look.text("master.offset", player))));
        followers.forEach(follower -> follower.accept(ship.moderation()));
        onceNamed.forEach((game, button) ->
                button.setVisible(ship.moderation().disabledGames().contains(game.type())
                        || ship.tasks().stream()
                                .anyMatch(task -> game.type().equals(task.plan().minigameId()))));
    }

    private void list(String player) {
        if (listed.containsKey(player)) {
            return;
        }
        Label name = Type.BODY.label(look.text("master.offset", player));
        listed.put(player, name);
        HBox row = Boxes.row(Boxes.TIGHT, Boxes.growing(name));
        for (int steps : OFFSETS) {
            String words = steps > 0 ? "+" + steps : Integer.toString(steps);
            ToggleButton button = Switches.of(
                    look,
                    "offset-" + listed.size() + "-" + OFFSETS.indexOf(steps),
                    words,
                    on -> send.accept(new GameMasterCommand.SetOffset(player, steps)));
            followers.add(moderation -> button.setSelected(moderation.offsetOf(player) == steps));
            row.getChildren().add(Boxes.unsqueezed(button));
        }
        rows.getChildren().add(row);
    }
}
