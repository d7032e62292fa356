package dogwatch.fx.games.fishing;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Angler;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The depth counter at the top of the view, and the scale down its side with a mark for each hook. */
final class DepthGauge extends Group {
    private static final Rectangle2D CASE = new Rectangle2D(523, 12, 160, 58);
    private static final Rectangle2D BAR = new Rectangle2D(535, 55, 136, 7);
    private static final Vec FIGURE = new Vec(603, 45);
    private static final double CASE_OPACITY = 0.88;
    private static final Rectangle2D STRIP = new Rectangle2D(1124, 82, 82, 562);
    private static final double STRIP_OPACITY = 0.35;
    private static final double SCALE_X = 1172;
    private static final double SCALE_TOP = 100;
    private static final double SCALE_BOTTOM = 590;
    private static final int METRES_PER_NOTCH = 30;
    private static final double NOTCH = 7;
    private static final Vec NOTCH_FIGURE = new Vec(-16, 5);
    private static final double MARK_RADIUS = 9;
    private static final double PRIZE_DROP = 30;
    private static final double PRIZE_ZOOM = 0.85;

    private final Look look;
    private final LinearScale scale;
    private final Text figure;
    private final Rectangle bar;
    private final List<Group> marks = new ArrayList<>();

    DepthGauge(Look look, FishingView first) {
        this.look = look;
        scale = new LinearScale(0, first.floor(), SCALE_TOP, SCALE_BOTTOM);
        Rectangle plate = Geometry.rounded(Geometry.block(CASE, look.color(Tone.GROUND, CASE_OPACITY)));
        figure = InstrumentText.BIG_READOUT.centred(FIGURE, "", look.color(Tone.TEXT));
        figure.setId("depth");
        bar = Geometry.block(BAR, look.color(Tone.INFO));
        getChildren().addAll(plate, figure, Geometry.block(BAR, look.color(Tone.LINE)), bar);
        drawScale(first);
        for (int seat = 0; seat < first.anglers().size(); seat++) {
            Text number = InstrumentText.ENGRAVED.centred(
                    new Vec(0, NOTCH_FIGURE.y()), String.valueOf(seat + 1), look.color(Tone.GROUND));
            marks.add(Geometry.moved(
                    new Group(new Circle(MARK_RADIUS, look.color(FishingArt.tone(seat))), number),
                    SCALE_X + 2 * seat * MARK_RADIUS,
                    0));
        }
        getChildren().addAll(marks);
    }

    private void drawScale(FishingView first) {
        Color ink = look.color(Tone.STEEL);
        getChildren().add(Geometry.block(STRIP, look.color(Tone.GROUND, STRIP_OPACITY)));
        getChildren().add(Geometry.block(new Rectangle2D(SCALE_X - 1, SCALE_TOP, 2, scale.length()), ink));
        for (int metres = 0; metres <= FishingView.metres(first.floor()); metres += METRES_PER_NOTCH) {
            double y = scale.placeOf(metres * FishingView.UNITS_PER_METRE);
            getChildren()
                    .addAll(
                            Geometry.block(new Rectangle2D(SCALE_X - NOTCH, y - 1, 2 * NOTCH, 2), ink),
                            InstrumentText.SCALE.upTo(
                                    new Vec(SCALE_X, y).plus(NOTCH_FIGURE), String.valueOf(metres), ink));
        }
        getChildren()
                .add(Geometry.moved(
                        look.sprites().centred(GoodsArt.of(Item.LEVIATHAN).zoomed(PRIZE_ZOOM)),
                        SCALE_X,
                        SCALE_BOTTOM + PRIZE_DROP));
    }

    /** Returns the depth of the deepest hook still in the water, or 0 once the view is back at the surface. */
    static double depth(FishingView view) {
        boolean anyInPlay =
                view.anglers().stream().anyMatch(angler -> angler.state().steerable());
        return view.anglers().stream()
                .filter(angler -> anyInPlay ? angler.state().steerable() : angler.state() != FishingView.State.LANDED)
                .mapToDouble(angler -> angler.at().y())
                .filter(depth -> Numbers.inRange(depth, Math.max(0, view.top()), view.top() + FishingView.HEIGHT))
                .max()
                .orElse(Math.max(0, view.top()));
    }

    void draw(FishingView view) {
        double depth = depth(view);
        figure.setText(look.text("metres", FishingView.metres(depth)));
        bar.setWidth(Math.rint(BAR.getWidth() * depth / view.floor()));
        for (int seat = 0; seat < marks.size(); seat++) {
            Angler angler = view.anglers().get(seat);
            marks.get(seat).setVisible(angler.state() != FishingView.State.NO_HOOK);
            marks.get(seat)
                    .setTranslateY(Math.rint(scale.placeOf(
                            angler.state() == FishingView.State.LANDED
                                    ? 0
                                    : angler.at().y())));
        }
    }
}
