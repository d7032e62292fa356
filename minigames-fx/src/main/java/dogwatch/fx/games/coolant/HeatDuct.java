package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** A duct with a valve in it. Arrows of heat run along it, and their size and speed show how much is flowing. */
final class HeatDuct extends Group {
    private static final double MIDDLE = 168;
    private static final double BORE = 36;
    private static final int SPACING = 34;
    private static final String ARROW = "m0 -7h11v-10l15 17l-15 17v-10h-11z";
    private static final double WHEEL_ZOOM = 1.3;
    private static final double WHEEL_TURN = 540;
    private static final double NAME_LINE = 112;
    private static final double PURPOSE_LINE = 131;

    /** The flow, in degrees a second, at which the arrows fill the duct. */
    private static final double FULLEST_FLOW = 11;

    private static final double FULL_SPEED = 80;

    private final Look look;
    private final SVGPath arrows = new SVGPath();
    private final Node wheel;
    private double travelled;

    /** Creates a duct between two values of x, with the valve's wheel at a third. */
    HeatDuct(Look look, String valve, Tone tone, int from, int wheelAt, int to) {
        this.look = look;
        StringBuilder path = new StringBuilder();
        for (int x = from - SPACING; x < to; x += SPACING) {
            path.append('M').append(x).append(' ').append(MIDDLE).append(ARROW);
        }
        arrows.setContent(path.toString());
        arrows.setFill(look.color(CoolantLayout.HEAT_TONE));
        Group bore = new Group(arrows);
        bore.setClip(new Rectangle(from, MIDDLE - BORE / 2, to - from, BORE));
        wheel = look.sprites().centred(CoolantLayout.art("wheel").tinted(tone).zoomed(WHEEL_ZOOM));
        getChildren()
                .addAll(
                        InstrumentText.ADVICE.centred(new Vec(wheelAt, NAME_LINE), look.text(valve), look.color(tone)),
                        InstrumentText.ENGRAVED.centred(
                                new Vec(wheelAt, PURPOSE_LINE), look.text(valve + ".does"), look.color(Tone.TEXT)),
                        bore,
                        Geometry.moved(wheel, new Vec(wheelAt, MIDDLE)));
    }

    void draw(double opening, double flow, double seconds) {
        wheel.setRotate(WHEEL_TURN * opening);
        // The root keeps the small flows of a light spell large enough to see.
        double size = Math.sqrt(Math.min(1, flow / FULLEST_FLOW));
        arrows.setVisible(size > 0);
        arrows.setScaleY(size);
        if (!look.reducedMotion()) {
            travelled = (travelled + FULL_SPEED * size * seconds) % SPACING;
            arrows.setTranslateX(travelled);
        }
    }
}
