package dogwatch.fx.games.farming;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingOptions;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The potting bench, where each farmer chooses a crop before the season. */
final class CropPicker {
    private static final List<Item> SEEDS = Item.of(Item.Kind.SEED);
    private static final Vec FIRST_CARD = new Vec(171, 352);
    private static final double CARD_PITCH = 216;
    private static final Vec CARD_SIZE = new Vec(200, 384);
    private static final Vec TITLE = new Vec(603, 52);
    private static final Vec TARGET = new Vec(603, 84);
    private static final Vec FOOT = new Vec(603, 622);
    private static final double FOOT_LINE = 30;
    private static final int WARNING_SECONDS = 20;

    /** This position and those below are relative to the middle of a card. */
    private static final Vec PACKET = new Vec(0, -110);

    private static final Vec NAME = new Vec(0, -8);
    private static final Vec COUNT = new Vec(0, 18);
    private static final Vec FIRST_FACT = new Vec(-82, 68);
    private static final double FACT_LINE = 34;
    private static final Vec MARKER = new Vec(0, -204);
    private static final double MARKER_LINE = 24;
    private static final double PACKET_ZOOM = 2.75;
    private static final double NONE_BROUGHT = 0.4;
    private static final double FRAME_WIDTH = 4;
    private static final double BOB = 6;
    private static final double BOB_SECONDS = 1.6;
    private static final Vec SECOND_FRAME_INSET = new Vec(FRAME_WIDTH, FRAME_WIDTH).times(3);

    /** A farmer's frame round a card, their name over it, and their line of instructions. */
    private record Cursor(Rectangle frame, Text name, Group marker, Text advice) {}

    private final BoardContext<FarmingAction> context;
    private final Look look;
    private final Group all = new Group();
    private final Map<Item, Node> packets = new EnumMap<>(Item.class);
    private final List<Cursor> cursors = new ArrayList<>();
    private final Text target;

    CropPicker(BoardContext<FarmingAction> context, FarmingView first) {
        this.context = context;
        look = context.look();
        target = InstrumentText.ADVICE.centred(TARGET, "", look.color(Tone.MUTED));
        Text title = InstrumentText.ADVICE.centred(TITLE, look.text("bench.title"), look.color(Tone.TEXT));
        all.getChildren().addAll(look.sprite(FarmingLayout.art("bench")), title, target);
        SEEDS.forEach(seed -> all.getChildren().add(card(first.options().cropOf(seed), first.seedsOf(seed))));
        for (int seat = 0; seat < first.farmers().size(); seat++) {
            cursors.add(cursor(seat));
        }
        FarmingLayout.Layer.BENCH.add(context, all);
    }

    private static Vec centreOf(Item seed) {
        return FIRST_CARD.plus(new Vec(CARD_PITCH * SEEDS.indexOf(seed), 0));
    }

    static Optional<Item> seedAt(Vec point) {
        return SEEDS.stream()
                .filter(seed -> {
                    Vec off = point.minus(centreOf(seed));
                    return Math.abs(off.x()) <= CARD_SIZE.x() / 2 && Math.abs(off.y()) <= CARD_SIZE.y() / 2;
                })
                .findFirst();
    }

    private Node card(FarmingOptions.Crop crop, int count) {
        Item seed = crop.seed();
        Node packet = FarmingLayout.sprite(look, GoodsArt.of(seed).zoomed(PACKET_ZOOM), PACKET);
        packets.put(seed, packet);
        Group card = new Group(
                look.sprites().centred(FarmingLayout.art("packet")),
                packet,
                InstrumentText.ADVICE.centred(NAME, look.texts().name("item", seed.crop()), look.color(Tone.TEXT)),
                InstrumentText.SCALE.centred(
                        COUNT, look.text(count == 0 ? "bench.none" : "bench.count", count), look.color(Tone.YELLOW)));
        card.getChildren()
                .addAll(
                        fact(0, "bench.grows", look.text("bench.seconds", Math.round(crop.growSeconds()))),
                        fact(1, "bench.thirst", look.text("bench.seconds", Math.round(crop.drySeconds()))),
                        fact(2, "bench.yield", String.valueOf(crop.vegetables())),
                        fact(
                                3,
                                "bench.worth",
                                look.text("bench.credits", seed.crop().worth())));
        card.setOpacity(count == 0 ? NONE_BROUGHT : 1);
        card.setId("packet-" + Keys.of(seed));
        return FrameSprite.placed(card, centreOf(seed));
    }

    private Node fact(int line, String key, String figure) {
        Vec start = FIRST_FACT.plus(new Vec(0, line * FACT_LINE));
        return new Group(
                InstrumentText.ENGRAVED.from(start, look.text(key), look.color(Tone.MUTED)),
                InstrumentText.READOUT.upTo(new Vec(-start.x(), start.y()), figure, look.color(Tone.TEXT)));
    }

    private Cursor cursor(int seat) {
        Color colour = look.color(FarmingLayout.toneOf(seat));
        Vec size = CARD_SIZE.minus(SECOND_FRAME_INSET.times(seat));
        Rectangle frame =
                Geometry.rounded(new Rectangle(-size.x() / 2, -size.y() / 2, size.x(), size.y()), Boxes.MARGIN);
        frame.setFill(null);
        frame.setStroke(colour);
        frame.setStrokeWidth(FRAME_WIDTH);
        Text name = InstrumentText.ADVICE.centred(Vec.ZERO, "", colour);
        Text advice = InstrumentText.ADVICE.centred(FOOT.plus(new Vec(0, seat * FOOT_LINE)), "", colour);
        Cursor cursor = new Cursor(frame, name, FarmingLayout.plated(look, name), advice);
        all.getChildren().addAll(frame, cursor.marker(), advice);
        return cursor;
    }

    void draw(FarmingView view, double clock) {
        all.setVisible(view.choosing());
        if (!view.choosing()) {
            return;
        }
        int seconds = Scenery.secondsLeft(view);
        target.setText(
                seconds <= WARNING_SECONDS
                        ? look.text("bench.closing", seconds)
                        : look.text("bench.target", view.tally().target()));
        for (int seat = 0; seat < cursors.size(); seat++) {
            drawCursor(view, seat);
        }
        packets.forEach((seed, packet) -> {
            boolean lifted = !look.reducedMotion() && view.farmers().stream().anyMatch(farmer -> farmer.seed() == seed);
            FrameSprite.placed(packet, PACKET.minus(new Vec(0, lifted ? BOB * Ease.wave(clock, BOB_SECONDS) : 0)));
        });
    }

    private void drawCursor(FarmingView view, int seat) {
        FarmingView.Farmer farmer = view.farmers().get(seat);
        Cursor cursor = cursors.get(seat);
        Seat own = new Seat(seat);
        String name = FarmingLayout.nameOf(context, seat);
        boolean sharing = seat > 0 && farmer.seed() == view.farmers().get(0).seed();
        FrameSprite.placed(cursor.frame(), centreOf(farmer.seed()));
        FrameSprite.placed(
                cursor.marker(), centreOf(farmer.seed()).plus(MARKER).minus(new Vec(0, sharing ? MARKER_LINE : 0)));
        cursor.name().setText(farmer.chosen() ? look.text("bench.ready", name) : name);
        if (farmer.chosen()) {
            cursor.advice().setText(look.text("bench.chosen", name, look.texts().name("item", farmer.seed())));
        } else if (context.seating().playerIn(own).isPresent()) {
            cursor.advice()
                    .setText(look.text(
                            "bench.keys",
                            name,
                            context.keyName(own, KeyControl.LEFT),
                            context.keyName(own, KeyControl.RIGHT),
                            context.keyName(own, KeyControl.ACTION)));
        }
    }
}
