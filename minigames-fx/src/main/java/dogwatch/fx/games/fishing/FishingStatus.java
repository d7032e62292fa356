package dogwatch.fx.games.fishing;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Angler;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The panel beside the board: the water, the kit, how each angler is doing, and what has been landed. */
final class FishingStatus extends VBox {
    private static final double METER_WIDTH = 120;
    private static final double METER_HEIGHT = 12;
    private static final double SMALL_ICON = 0.75;

    private final Look look;
    private final Label casts = Type.BODY.label("");
    private final Meter castsLeft;
    private final Label hooks = Type.BODY.label("");
    private final List<Label> states = new ArrayList<>();
    private final Map<Item, Label> counts = new EnumMap<>(Item.class);

    FishingStatus(BoardContext<FishingAction> context, FishingView first) {
        super(Boxes.WIDE);
        look = context.look();
        setId("fishing-status");
        castsLeft = new Meter(first.supplies().casts(), METER_WIDTH, METER_HEIGHT);
        getChildren()
                .addAll(
                        Boxes.row(
                                Boxes.GAP,
                                Type.HEADING.label(look.texts().name("water", first.water())),
                                Boxes.spring(),
                                Type.NOTE.label(look.text("status.depth", FishingView.metres(first.floor())))),
                        Boxes.row(Boxes.GAP, casts, Boxes.spring(), castsLeft),
                        Boxes.row(Boxes.GAP, icon(Item.HOOK), hooks),
                        Type.CAPTION.label(look.text("status.lines")));
        for (int seat = 0; seat < first.anglers().size(); seat++) {
            Label state = Type.BODY.label("");
            states.add(state);
            getChildren()
                    .add(Boxes.row(
                            Boxes.WIDE,
                            Boxes.unsqueezed(Type.HEADING.label(FishingArt.tag(context, seat), FishingArt.tone(seat))),
                            state));
        }
        getChildren().add(Type.CAPTION.label(look.text("status.landed")));
        for (Item kind : Item.of(Item.Kind.FISH)) {
            Label count = Type.FIGURE.label("");
            counts.put(kind, count);
            VBox words = new VBox(
                    Type.BODY.label(look.texts().name("item", kind)),
                    Type.NOTE.label(look.text("status.means." + Keys.of(kind))));
            getChildren().add(Boxes.row(Boxes.WIDE, look.sprite(GoodsArt.of(kind)), words, Boxes.spring(), count));
        }
    }

    private Node icon(Item item) {
        return look.sprite(GoodsArt.of(item).zoomed(SMALL_ICON));
    }

    void draw(FishingView view) {
        FishingView.Supplies supplies = view.supplies();
        int left = supplies.casts() - supplies.castsMade();
        casts.setText(look.text("status.casts", left));
        castsLeft.showing((double) left / supplies.casts());
        hooks.setText(look.text("status.hooks", supplies.hooks()));
        for (int seat = 0; seat < states.size(); seat++) {
            Angler angler = view.anglers().get(seat);
            states.get(seat).setText(look.texts().name("state", angler.state()));
        }
        List<Fish> landed = view.landed();
        counts.forEach((kind, count) -> count.setText(String.valueOf(
                landed.stream().filter(fish -> fish.kind() == kind).count())));
    }
}
