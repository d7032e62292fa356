package dogwatch.fx.games.hunting;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The panel beside the board: the quarry, the weapon and the loot. */
final class HuntingStatus extends VBox {
    private static final int HEALTH_SEGMENTS = 20;
    private static final double METER_HEIGHT = 12;

    private final Look look;
    private final Label health = Type.BODY.label("");
    private final Meter meter = Tone.YELLOW.on(new Meter(HEALTH_SEGMENTS, BoardContext.STATUS_WIDTH, METER_HEIGHT));
    private final Label rounds = Type.BODY.label("");

    HuntingStatus(Look look, HuntingView first) {
        super(Boxes.GAP);
        this.look = look;
        setId("hunting-status");
        HuntingView.Gun gun = first.gun();
        Quarry quarry = first.animal().quarry();
        VBox weapon = new VBox(
                Type.BODY.label(look.texts().name("item", gun.item())),
                Type.NOTE.label(
                        look.text("status.weapon", Texts.percent(gun.chance()), gun.leastDamage(), gun.mostDamage())));
        getChildren()
                .addAll(
                        Boxes.row(
                                Boxes.GAP,
                                Type.HEADING.label(look.texts().name("quarry", quarry)),
                                Boxes.spring(),
                                health),
                        meter,
                        Type.NOTE.paragraph(look.texts().name("habit", quarry)),
                        caption("status.kit"),
                        line(gun.item(), weapon),
                        line(Item.AMMUNITION, rounds),
                        caption("status.loot"));
        for (Goods goods : first.loot()) {
            getChildren()
                    .add(line(
                            goods.item(),
                            Type.BODY.label(look.text(
                                    "goods.count", goods.count(), look.texts().name("item", goods.item())))));
        }
    }

    private Label caption(String key) {
        Label caption = Type.CAPTION.label(look.text(key));
        VBox.setMargin(caption, new Insets(Boxes.WIDE, 0, 0, 0));
        return caption;
    }

    private Node line(Item item, Node words) {
        return Boxes.row(Boxes.WIDE, look.sprite(GoodsArt.of(item)), words);
    }

    void draw(HuntingView view) {
        HuntingView.Animal animal = view.animal();
        health.setText(look.text("out_of", animal.health(), animal.fullHealth()));
        meter.showing((double) animal.health() / animal.fullHealth());
        rounds.setText(look.text("status.rounds", view.gun().roundsLeft()));
    }
}
