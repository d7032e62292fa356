package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.Sparks;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The on and off switch between the bus and one circuit, with a warning of any strike aimed at that circuit. */
final class Breaker extends PanelPart {
    static final Point2D TAP = new Point2D(70, 6);

    private static final Rectangle2D BOX = new Rectangle2D(0, 0, 148, 64);
    private static final Rectangle2D TRACK = new Rectangle2D(58, 15, 68, 24);
    private static final Point2D INLET = new Point2D(70, 15);
    private static final Point2D CONTACT = new Point2D(70, 39);
    private static final Point2D OUTLET = new Point2D(70, 62);
    private static final Rectangle2D KNOB = new Rectangle2D(61, 18, 24, 18);
    private static final double KNOB_TRAVEL = 38;
    private static final Rectangle2D ON_WORD = new Rectangle2D(60, 15, 38, 24);
    private static final Rectangle2D OFF_WORD = new Rectangle2D(86, 15, 38, 24);
    private static final Rectangle2D THREAT = new Rectangle2D(0, 19, 57, 38);
    private static final Rectangle2D ORDER = new Rectangle2D(75, 42, 78, 20);

    private final Look look;
    private final PowerLine inlet;
    private final PowerLine outlet;
    private final Rectangle track;
    private final Rectangle knob;
    private final FixedLabel onWord =
            Boxes.styled(new FixedLabel(FixedLabel.Face.SMALL, ON_WORD, Pos.CENTER), "switch-word");
    private final FixedLabel offWord =
            Boxes.styled(new FixedLabel(FixedLabel.Face.SMALL, OFF_WORD, Pos.CENTER), "switch-word");
    private final FixedLabel threat = add(new FixedLabel(FixedLabel.Face.SIGN, THREAT, Pos.CENTER));
    private final OrderTag order = add(new OrderTag(ORDER));
    private final Sparks sparks;
    private @Nullable Boolean open;
    private double slidFor = Ease.SNAP;

    Breaker(Look look, SystemId system, EngineeringActions actions) {
        super(BOX);
        this.look = look;
        makeControl("breaker-" + Keys.of(system), AccessibleRole.TOGGLE_BUTTON);
        inlet = add(new PowerLine(look, TAP, INLET));
        outlet = add(new PowerLine(look, CONTACT, OUTLET));
        track = add(Shapes.rounded(Shapes.box(TRACK, look.color(Tone.CAUTION))));
        add(onWord);
        add(offWord);
        knob = add(Shapes.rounded(Shapes.box(KNOB, look.color(Tone.GROUND))));
        sparks = add(new Sparks(look));
        onPress(event -> actions.throwBreaker(system));
    }

    void show(CircuitReading circuit) {
        boolean opened = circuit.setting().open();
        if (open != null && open != opened) {
            slidFor = 0;
            sparks.burst(CONTACT, Tone.YELLOW, Sparks.STEP);
        }
        open = opened;
        double load = circuit.circuit().delivered() / CircuitSetting.NOMINAL;
        Tone tone = circuit.ship().power().flow().brownout() ? Tone.DANGER : Tone.CAUTION;
        inlet.carry(load, tone);
        outlet.carry(load, tone);
        String state = look.text(opened ? "breaker.open" : "breaker.closed");
        track.setFill(look.color(opened ? Tone.LINE : Tone.CAUTION));
        knob.setFill(look.color(opened ? Tone.STEEL : Tone.GROUND));
        onWord.show(opened ? "" : state, Tone.GROUND);
        offWord.show(opened ? state : "", Tone.TEXT);
        threat.show(circuit.threat());
        circuit.breakerOrder().ifPresentOrElse(goal -> showOrder(goal, opened), order::hide);
        setAccessibleText(look.text("breaker.spoken", look.texts().name("system", circuit.system()), state));
        animate(0);
    }

    private void showOrder(Condition.Breaker goal, boolean opened) {
        boolean met = goal.open() == opened;
        String key = met ? "breaker.order.met" : goal.open() ? "breaker.order.open" : "breaker.order.close";
        order.show(look.text(key), OrderTag.Sign.FLAG, met);
    }

    void animate(double seconds) {
        slidFor += seconds;
        double progress = Ease.out(slidFor / Ease.SNAP);
        knob.setTranslateX(KNOB_TRAVEL * (Boolean.TRUE.equals(open) ? 1 - progress : progress));
        sparks.animate(seconds);
    }
}
