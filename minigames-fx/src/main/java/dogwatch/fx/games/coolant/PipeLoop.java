package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.image.ImageView;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** One loop of pipe: dashes of coolant that move at the speed of its flow, and the wheel of its valve. */
final class PipeLoop {
    private static final double BORE = 7;
    private static final double SLUG = 7;
    private static final double SLUG_GAP = 17;
    private static final double FULL_SPEED = 330;
    private static final double WHEEL_TURN = 540;
    private static final double STILL_OPACITY = 0.25;

    /** Flow beyond this share of the pump looks no brighter. */
    private static final double BRIGHTEST_FLOW = 0.25;

    private static final Vec CAPTION = new Vec(0, -27);

    private final Look look;
    private final Tone tone;
    private final SVGPath slugs = new SVGPath();
    private final ImageView wheel;
    private double travelled;

    /** Creates the loop. The route is SVG path data, in the direction of flow. */
    PipeLoop(BoardContext<?> context, String route, Vec valve, Tone tone, String caption) {
        this.look = context.look();
        this.tone = tone;
        slugs.setContent(route);
        slugs.setFill(null);
        slugs.setStrokeWidth(BORE);
        slugs.setStrokeLineCap(StrokeLineCap.ROUND);
        slugs.getStrokeDashArray().setAll(SLUG, SLUG_GAP);
        Text name = InstrumentText.ENGRAVED.centred(valve.plus(CAPTION), caption, look.color(tone));
        wheel = look.sprites().centred(CoolantLayout.art("wheel").tinted(tone));
        wheel.setTranslateX(valve.x());
        wheel.setTranslateY(valve.y());
        context.pieces().add(CoolantLayout.FLUIDS, slugs, name, wheel);
    }

    void draw(double opening, double flow, double seconds) {
        wheel.setRotate(WHEEL_TURN * opening);
        slugs.setStroke(look.color(tone, Numbers.lerp(STILL_OPACITY, 1, Math.min(1, flow / BRIGHTEST_FLOW))));
        if (!look.reducedMotion()) {
            travelled = (travelled + FULL_SPEED * flow * seconds) % (SLUG + SLUG_GAP);
            slugs.setStrokeDashOffset(SLUG + SLUG_GAP - travelled);
        }
    }
}
