package dogwatch.stations.sensors;

import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.GaugeRow;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** The plate with the passive/active switch, and the gauge of the attention that active mode draws. */
final class ModePlate extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(616, 532, 528, 128);
    private static final Rectangle2D ORDER = new Rectangle2D(150, 14, 110, 20);
    private static final Rectangle2D COST = new Rectangle2D(20, 86, 256, 40);
    private static final Rectangle2D ATTENTION = new Rectangle2D(284, 14, 224, 40);
    private static final int ATTENTION_SEGMENTS = 20;
    private static final Point2D RAIDER = new Point2D(492, 92);
    private static final Rectangle2D CONSEQUENCE = new Rectangle2D(284, 72, 188, 40);

    private final Look look;
    private final ModeSwitch mode;
    private final OrderTag order = add(new OrderTag(ORDER));
    private final FixedLabel cost = add(new FixedLabel(FixedLabel.Face.SMALL, COST, Pos.TOP_LEFT).wrapping());
    private final GaugeRow attention;

    ModePlate(Look look, SensorsActions actions) {
        super(BOX, look.withKey("mode", KeyControl.SENSOR_MODE));
        this.look = look;
        setId("mode-plate");
        mode = add(new ModeSwitch(look, actions));
        add(look.sprites().centred(ContactGlyphs.of(ContactKind.RAIDER)), RAIDER);
        add(new FixedLabel(FixedLabel.Face.SMALL, CONSEQUENCE, Pos.CENTER_LEFT).wrapping())
                .show(look.text("attention.limit"), Tone.MUTED);
        attention = add(new GaugeRow(look, "attention", ATTENTION, look.text("gauge.attention"), ATTENTION_SEGMENTS));
    }

    ModeSwitch mode() {
        return mode;
    }

    void show(ArrayReading array) {
        ShipState ship = array.ship();
        mode.show(ship.sensors().active());
        cost.show(array.cost());
        array.modeOrder()
                .ifPresentOrElse(
                        goal -> order.show(
                                look.text(goal.active() ? "mode.order.active" : "mode.order.passive"),
                                OrderTag.Sign.FLAG,
                                ship.meets(goal)),
                        order::hide);
        attention.show(
                ship.sensors().attention() / Gauge.FULL, array.attention(), OrderLimit.on(ship, Gauge.ATTENTION));
    }
}
