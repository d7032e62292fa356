package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.stations.kit.OrderLimitMarks;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.LargeText;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** A power fader. The handle shows the power requested, and the bar behind it the power delivered. */
final class Fader extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(4, 90, 84, 288);
    private static final Rectangle2D SLOT = new Rectangle2D(30, 14, 16, 260);
    private static final double LARGE_SHORTENING = 160;
    private static final double AXIS = 38;
    private static final double SHORTFALL_OPACITY = 0.45;

    private final Look look;
    private final Rectangle2D slot;
    private final Rectangle shortfall;
    private final Rectangle delivered;
    private final Node handle;
    private final OrderLimitMarks marks;
    private double wanted = Double.NaN;

    Fader(Look look, SystemId system, EngineeringActions actions) {
        super(Shapes.shrunk(BOX, 0, shortening(look)));
        slot = Shapes.shrunk(SLOT, 0, shortening(look));
        this.look = look;
        makeControl("power-" + Keys.of(system), AccessibleRole.SLIDER);
        add(look.sprite(Art.of(Fader.class, LargeText.on(look) ? "fader-short" : "fader")));
        shortfall = add(Shapes.box(slot, look.color(Tone.DANGER, SHORTFALL_OPACITY)));
        delivered = add(Shapes.box(slot, look.color(Tone.CAUTION)));
        marks = add(new OrderLimitMarks(
                look,
                new OrderLimitMarks.Layout(
                        new Point2D(AXIS, slot.getMaxY()),
                        new Point2D(AXIS, slot.getMinY()),
                        CircuitSetting.MOST_POWER,
                        new Rectangle2D(-30, -1.5, 56, 3),
                        new Rectangle2D(25, -10, 46, 20))));
        handle = add(look.sprites().centred(Art.of(Fader.class, "handle")), new Point2D(AXIS, 0));
        onSlide(event -> {
            actions.slidePower(system, (slot.getMaxY() - event.getY()) / slot.getHeight());
            // While it is dragged, the handle jumps to its place instead of gliding.
            handle.setTranslateY(wanted);
        });
    }

    /** Returns how much shorter a fader is than usual. In large text, a circuit's settings must be in view together. */
    static double shortening(Look look) {
        return LargeText.on(look) ? LARGE_SHORTENING : 0;
    }

    void show(CircuitReading circuit) {
        CircuitSetting setting = circuit.setting();
        boolean first = Double.isNaN(wanted);
        wanted = slot.getMaxY() - slot.getHeight() * setting.power() / CircuitSetting.MOST_POWER;
        if (first) {
            handle.setTranslateY(wanted);
        }
        Shapes.fillUp(shortfall, slot, circuit.live() ? (double) setting.power() / CircuitSetting.MOST_POWER : 0);
        Shapes.fillUp(delivered, slot, circuit.circuit().delivered() / CircuitSetting.MOST_POWER);
        marks.show(circuit.targets(Condition.Measure.POWER));
        setAccessibleText(look.text("power.spoken", look.texts().name("system", circuit.system()), setting.power()));
    }

    void animate(double seconds) {
        double next = Ease.follow(handle.getTranslateY(), wanted, seconds, Ease.PRESS);
        handle.setTranslateY(Math.abs(next - wanted) < 1 ? wanted : next);
    }
}
