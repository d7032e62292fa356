package dogwatch.app.ui.lobby;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.WrappingRow;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The lobby's row for the three hands: what a hand does, and a button for each. */
final class HandTiles extends WrappingRow {
    private static final double FACE = 52;
    private static final double CONTENT_WIDTH = 184;

    private record Tile(Button button, Label holder) {}

    private final Look look;
    private final Map<HandId, Tile> tiles = new EnumMap<>(HandId.class);

    HandTiles(Look look, Consumer<CrewSeat> take) {
        super(Boxes.GAP);
        this.look = look;
        Label role = Boxes.styled(Type.NOTE.paragraph(look.text("hand.role")), "fine-print");
        VBox words = Boxes.growing(new VBox(Type.HEADING.label(look.text("lobby.hands"), Tone.EMBER), role));
        words.setAlignment(Pos.CENTER_LEFT);
        words.setPadding(new Insets(0, 0, 0, Boxes.WIDE));
        words.setPrefWidth(CONTENT_WIDTH);
        if (LargeText.on(look)) {
            // The words take a line of their own, so that the three hands stay together on the next.
            words.setMinWidth(LargeText.screenWidth(look));
        }
        getChildren().add(words);
        for (HandId hand : HandId.values()) {
            Label holder = Type.BODY.label("");
            VBox names = new VBox(Type.HEADING.label(hand.crewName(), Tone.EMBER), holder);
            names.setAlignment(Pos.CENTER_LEFT);
            Button button = Boxes.styled(
                    Buttons.plain(look, "seat-" + Keys.of(hand), "", () -> take.accept(new CrewSeat.AsHand(hand))),
                    "seat");
            button.setGraphic(Boxes.wide(
                    Boxes.row(Boxes.WIDE, Portraits.of(look, Portrait.valueOf(hand.name()), FACE), names),
                    CONTENT_WIDTH));
            button.setAccessibleText(look.text("hand.seat") + " " + hand.crewName());
            button.setMaxHeight(Double.MAX_VALUE);
            tiles.put(hand, new Tile(button, holder));
            getChildren().add(Boxes.unsqueezed(button));
        }
        Boxes.growing(this);
    }

    Stream<Node> buttons() {
        return tiles.values().stream().map(Tile::button);
    }

    void show(ShipState ship, PhoneSeats phones, String player, boolean seating) {
        tiles.forEach((hand, tile) -> {
            String holder = ship.hands().seat(hand).player();
            Optional<String> keptFor = phones.keptFor(new CrewSeat.AsHand(hand));
            tile.holder()
                    .setText(keptFor.map(name -> look.text("lobby.kept.short", name))
                            .orElse(
                                    holder == null
                                            ? look.text("lobby.hand.free")
                                            : look.text("lobby.held_by", holder)));
            tile.button().setDisable(!seating || keptFor.isPresent() || (holder != null && !holder.equals(player)));
        });
    }
}
