package dogwatch.stations.engineering;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.shape.Arc;

/** The reactor, inside a dial of the power drawn. The rim marks what the reactor and the battery can supply. */
final class Reactor extends PanelPart {
    /** How far from the centre the bus begins. */
    static final double TERMINAL = 132;

    static final Point2D CENTRE = new Point2D(144, 130);

    private static final double DIAL_RADIUS = 110;
    private static final double DIAL_START = 225;
    private static final double DIAL_SWEEP = 270;

    /** The draw at the dial's end, in percent of one circuit. */
    private static final double DIAL_END = 800;

    private static final double DIAL_WIDTH = 11;
    private static final double RIM_RADIUS = 120;
    private static final double RIM_WIDTH = 4;
    private static final Rectangle2D LOAD = new Rectangle2D(84, 220, 120, 38);
    private static final Rectangle2D CAPTION = new Rectangle2D(0, 256, 288, 18);
    private static final double DEGREES_A_SECOND = 70;
    private static final double DIMMEST = 0.45;
    private static final double BREATH = 0.14;
    private static final double BREATH_SECONDS = 2.4;

    private final Look look;
    private final Arc steady;
    private final Arc battery;
    private final Arc unmet;
    private final Arc borrowed;
    private final Arc used;
    private final Node core;
    private final Node orbits;
    private final FixedLabel load = new FixedLabel(FixedLabel.Face.READOUT, LOAD, Pos.CENTER);
    private double soundness = 1;
    private double pace;
    private double age;

    Reactor(Look look, Rectangle2D box) {
        super(box);
        this.look = look;
        setId("reactor");
        sprite("reactor");
        steady = arc(RIM_RADIUS, RIM_WIDTH, Tone.CAUTION);
        battery = arc(RIM_RADIUS, RIM_WIDTH, Tone.EMBER);
        battery.getStrokeDashArray().setAll(RIM_WIDTH, RIM_WIDTH);
        used = arc(DIAL_RADIUS, DIAL_WIDTH, Tone.CAUTION);
        borrowed = arc(DIAL_RADIUS, DIAL_WIDTH, Tone.EMBER);
        unmet = arc(DIAL_RADIUS, DIAL_WIDTH, Tone.DANGER);
        unmet.getStrokeDashArray().setAll(RIM_WIDTH, RIM_WIDTH);
        core = sprite("core");
        orbits = sprite("orbits");
        add(load);
        add(new FixedLabel(FixedLabel.Face.CAPTION, CAPTION, Pos.CENTER)).show(look.text("reactor.load"), Tone.MUTED);
    }

    void show(SupplyReading supply) {
        PowerFlow flow = supply.flow();
        span(steady, 0, flow.steady());
        span(battery, flow.steady(), flow.supply());
        span(used, 0, Math.min(flow.used(), flow.steady()));
        span(borrowed, flow.steady(), flow.used());
        span(unmet, flow.used(), flow.demand());
        load.show(supply.load());
        soundness = supply.ship().healthFraction(SystemId.REACTOR);
        pace = flow.used() / flow.steady();
        setAccessibleText(supply.summary().text());
    }

    void animate(double seconds) {
        age += seconds;
        core.setOpacity(Numbers.lerp(DIMMEST, 1, soundness) - BREATH * Ease.wave(age, BREATH_SECONDS));
        orbits.setRotate((orbits.getRotate() + DEGREES_A_SECOND * pace * seconds) % Track.FULL_CIRCLE);
    }

    private Node sprite(String name) {
        return add(look.sprites().centred(Art.of(Reactor.class, name)), CENTRE);
    }

    private Arc arc(double radius, double width, Tone tone) {
        return add(Shapes.outlined(new Arc(0, 0, radius, radius, DIAL_START, 0), look.color(tone), width), CENTRE);
    }

    private static void span(Arc arc, double from, double to) {
        arc.setVisible(degrees(to) > degrees(from));
        arc.setStartAngle(DIAL_START - degrees(from));
        arc.setLength(degrees(from) - degrees(to));
    }

    /** Converts a draw to a dial angle, in whole degrees so that a steady load causes no repaint. */
    private static double degrees(double draw) {
        return Math.rint(DIAL_SWEEP * Math.min(1, draw / DIAL_END));
    }
}
