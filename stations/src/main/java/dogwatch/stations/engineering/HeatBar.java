package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.stations.kit.OrderLimitMarks;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.LargeText;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Rectangle;

/** A circuit's thermometer. It steams when hot, and spits sparks at its limit. */
final class HeatBar extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(108, 90, 32, 288);
    private static final Rectangle2D SLOT = new Rectangle2D(12, 14, 8, 260);
    private static final Point2D TOP = new Point2D(16, SLOT.getMinY());
    private static final double PUFFS_A_SECOND = 5;
    private static final int SPARKS_A_PUFF = 3;

    private final Look look;
    private final Rectangle2D slot;
    private final Rectangle level;
    private final OrderLimitMarks marks;
    private final Sparks sparks;
    private final SteadyRate puffs = new SteadyRate(PUFFS_A_SECOND);
    private double heat;

    HeatBar(Look look, SystemId system) {
        super(Shapes.shrunk(BOX, 0, Fader.shortening(look)));
        slot = Shapes.shrunk(SLOT, 0, Fader.shortening(look));
        this.look = look;
        setId("heat-" + Keys.of(system));
        add(look.sprite(Art.of(HeatBar.class, LargeText.on(look) ? "thermometer-short" : "thermometer")));
        level = add(Shapes.box(slot, look.color(Tone.EMBER)));
        marks = add(new OrderLimitMarks(
                look,
                new OrderLimitMarks.Layout(
                        new Point2D(TOP.getX(), slot.getMaxY()),
                        TOP,
                        Circuit.OVERHEAT,
                        new Rectangle2D(-12, -1.5, 26, 3),
                        new Rectangle2D(-57, -10, 46, 20))));
        sparks = add(new Sparks(look));
    }

    void show(CircuitReading circuit) {
        heat = circuit.circuit().heat();
        Shapes.fillUp(level, slot, heat / Circuit.OVERHEAT);
        level.setFill(look.color(heat >= CircuitReading.HOT ? Tone.DANGER : Tone.EMBER));
        marks.show(circuit.targets(Condition.Measure.HEAT));
        setAccessibleText(look.text("heat.spoken", look.texts().name("system", circuit.system()), Math.round(heat)));
    }

    void animate(double seconds) {
        if (heat >= CircuitReading.HOT) {
            puffs.pass(seconds, waited -> {
                sparks.puff(new Point2D(TOP.getX(), level.getY()));
                sparks.burst(TOP, Tone.YELLOW, heat >= Circuit.OVERHEAT ? SPARKS_A_PUFF : 0);
            });
        }
        sparks.animate(seconds);
    }
}
