package dogwatch.fx.games.farming;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.GardenLayout;
import dogwatch.sim.games.farming.Tool;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The bay's scenery: its signs, the season's clock, the fan, the tap and the cart that fills with the harvest. */
final class Scenery {
    private static final int HURRY_SECONDS = 20;

    private static final Vec SHED_SIGN = new Vec(225, 43);
    private static final Vec RACK_LABEL = new Vec(0, -50);
    private static final Vec TROUGH_LABEL = new Vec(1158, 669);
    private static final Vec FAN = new Vec(1150, 78);
    private static final Vec TAP = new Vec(1161, 276);
    private static final Vec CART = new Vec(134, 620);
    private static final Vec CART_LABEL = new Vec(134, 612);
    private static final Vec CLOCK = new Vec(920, 100);
    private static final Vec CLOCK_CAPTION = new Vec(920, 66);
    private static final double FAN_DEGREES_A_SECOND = 70;
    private static final double RIPPLE_SECONDS = 1.4;

    /** Where the heap starts, at the cart's left end. Each row is inset half a vegetable from the one below. */
    private static final Vec HEAP = new Vec(54, 572);

    private static final Vec HEAP_PITCH = new Vec(23, -15);
    private static final List<Integer> HEAP_ROWS = List.of(8, 7, 6, 5);
    private static final double HEAP_ZOOM = 0.75;

    /** The cart is full when it holds this many times the target. */
    private static final double FULL_CART = 1.5;

    private final Look look;
    private final Node fan;
    private final Node ripple;
    private final Node hover;
    private final Text time;
    private final Text cartCount;
    private final Group clockFace;
    private final List<FrameSprite> heap = new ArrayList<>();
    private int heaped;

    Scenery(BoardContext<FarmingAction> context) {
        look = context.look();
        fan = FarmingLayout.sprite(look, FarmingLayout.art("fan"), FAN);
        ripple = FarmingLayout.sprite(look, FarmingLayout.art("ripple"), TAP);
        hover = look.sprites().centred(FarmingLayout.art("brackets").tinted(Tone.MUTED));
        time = InstrumentText.BIG_READOUT.centred(Vec.ZERO, "", look.color(Tone.TEXT));
        cartCount = InstrumentText.READOUT.centred(Vec.ZERO, "", look.color(Tone.YELLOW));
        Text caption = InstrumentText.ENGRAVED.centred(Vec.ZERO, look.text("sign.clock"), look.color(Tone.MUTED));
        clockFace = new Group(
                FrameSprite.placed(FarmingLayout.plated(look, caption), CLOCK_CAPTION),
                FrameSprite.placed(FarmingLayout.plated(look, time), CLOCK));
        FarmingLayout.Layer.FLOOR.add(
                context, new Backdrop(look, FarmingLayout.art("bay")), signs(), fan, ripple, cart(), clockFace);
        FarmingLayout.Layer.MARKS.add(context, hover);
    }

    private Group signs() {
        Color ink = look.color(Tone.GROUND);
        Group signs = new Group(
                InstrumentText.ADVICE.centred(SHED_SIGN, look.text("sign.shed"), ink),
                InstrumentText.ENGRAVED.centred(TROUGH_LABEL, look.text("sign.trough"), look.color(Tone.INFO)));
        for (Tool tool : Tool.values()) {
            Vec at = FarmingLayout.toBoard(GardenLayout.rackOf(tool)).plus(RACK_LABEL);
            signs.getChildren()
                    .add(InstrumentText.ENGRAVED.centred(at, look.texts().name("sign", tool), ink));
        }
        return signs;
    }

    private Group cart() {
        Group cart = new Group();
        for (int row = 0; row < HEAP_ROWS.size(); row++) {
            for (int place = 0; place < HEAP_ROWS.get(row); place++) {
                Vec offset = new Vec((place + row / 2.0) * HEAP_PITCH.x(), row * HEAP_PITCH.y());
                FrameSprite vegetable = FrameSprite.placed(new FrameSprite(look), HEAP.plus(offset));
                heap.add(vegetable);
                cart.getChildren().add(0, vegetable);
            }
        }
        cart.getChildren()
                .addAll(
                        FarmingLayout.sprite(look, FarmingLayout.art("cart"), CART),
                        FrameSprite.placed(FarmingLayout.plated(look, cartCount), CART_LABEL));
        return cart;
    }

    void draw(FarmingView view, @Nullable Vec pointedAt, double clock) {
        int seconds = secondsLeft(view);
        clockFace.setVisible(!view.choosing());
        time.setText(view.choosing() ? "" : Texts.clock(seconds));
        time.setFill(look.color(seconds <= HURRY_SECONDS ? Tone.DANGER : Tone.TEXT));
        cartCount.setText(
                look.text("sign.cart", view.tally().picked(), view.tally().target()));
        fillCart(view.tally());
        drawHover(pointedAt);
        if (!look.reducedMotion() && !view.choosing()) {
            fan.setRotate(clock * FAN_DEGREES_A_SECOND);
            double spread = clock / RIPPLE_SECONDS % 1;
            ripple.setScaleX(spread);
            ripple.setScaleY(spread);
            ripple.setOpacity(1 - spread * spread);
        }
    }

    static int secondsLeft(FarmingView view) {
        return (int) Math.ceil(Ticks.toSeconds(view.ticksLeft()));
    }

    private void drawHover(@Nullable Vec pointedAt) {
        OptionalInt plot = pointedAt == null ? OptionalInt.empty() : GardenLayout.plotAt(pointedAt);
        hover.setVisible(plot.isPresent());
        plot.ifPresent(index -> FrameSprite.placed(hover, FarmingLayout.toBoard(GardenLayout.centreOf(index))));
    }

    private void fillCart(FarmingView.Tally tally) {
        if (tally.picked() == heaped) {
            return;
        }
        heaped = tally.picked();
        List<Item> kinds =
                tally.gained().stream().map(Goods::item).filter(Item::food).toList();
        double shown = Math.min(heaped, heap.size() * heaped / (FULL_CART * tally.target()));
        for (int place = 0; place < Math.min(shown, heap.size()); place++) {
            heap.get(place).show(GoodsArt.of(kinds.get(place % kinds.size())).zoomed(HEAP_ZOOM));
        }
    }
}
