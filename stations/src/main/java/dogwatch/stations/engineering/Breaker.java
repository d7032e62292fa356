package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.transform.Rotate;
import org.jspecify.annotations.Nullable;

/** A knife switch between the bus and one circuit, with a warning of any strike aimed at that circuit. */
final class Breaker extends PanelPart {
    static final Point2D TAP = new Point2D(70, 6);

    private static final Rectangle2D BOX = new Rectangle2D(0, 0, 148, 64);
    private static final Point2D JAW = new Point2D(70, 21);
    private static final Point2D HINGE = new Point2D(70, 52);
    private static final Point2D OUTLET = new Point2D(70, 62);
    private static final Rectangle2D THREAT = new Rectangle2D(0, 19, 57, 38);
    private static final Rectangle2D STATE = new Rectangle2D(96, 15, 54, 18);
    private static final Rectangle2D ORDER = new Rectangle2D(91, 38, 60, 20);
    private static final double OPEN_DEGREES = 38;

    private final Look look;
    private final PowerLine inlet;
    private final PowerLine outlet;
    private final SpriteSlot blade;
    private final Rotate swing = new Rotate();
    private final FixedLabel state = add(new FixedLabel(FixedLabel.Face.SMALL, STATE, Pos.CENTER_LEFT));
    private final FixedLabel threat = add(new FixedLabel(FixedLabel.Face.SIGN, THREAT, Pos.CENTER));
    private final OrderTag order = add(new OrderTag(ORDER));
    private final Sparks sparks;
    private @Nullable Boolean open;
    private double swungFor = Ease.PANEL;

    Breaker(Look look, SystemId system, EngineeringActions actions) {
        super(BOX);
        this.look = look;
        makeControl("breaker-" + Keys.of(system), AccessibleRole.TOGGLE_BUTTON);
        inlet = add(new PowerLine(look, TAP, JAW));
        outlet = add(new PowerLine(look, HINGE, OUTLET));
        add(look.sprites().centred(Art.of(Breaker.class, "jaw")), JAW);
        blade = add(new SpriteSlot(look), HINGE);
        blade.getTransforms().add(swing);
        sparks = add(new Sparks(look));
        onPress(event -> actions.throwBreaker(system));
    }

    void show(CircuitReading circuit) {
        boolean opened = circuit.setting().open();
        if (open != null && open != opened) {
            swungFor = 0;
            sparks.burst(JAW, Tone.YELLOW, Sparks.STEP);
        }
        open = opened;
        blade.show(Art.of(Breaker.class, "blade").tinted(opened ? Tone.STEEL : Tone.CAUTION));
        double load = circuit.circuit().delivered() / CircuitSetting.NOMINAL;
        Tone tone = circuit.ship().power().flow().brownout() ? Tone.DANGER : Tone.CAUTION;
        inlet.carry(load, tone);
        outlet.carry(load, tone);
        state.show(look.text(opened ? "breaker.open" : "breaker.closed"), opened ? Tone.TEXT : Tone.MUTED);
        threat.show(circuit.threat());
        circuit.breakerOrder()
                .ifPresentOrElse(
                        goal -> order.show(
                                look.text(goal.open() ? "breaker.order.open" : "breaker.order.close"),
                                OrderTag.Sign.FLAG,
                                goal.open() == opened),
                        order::hide);
        setAccessibleText(look.text("breaker.spoken", look.texts().name("system", circuit.system()), state.getText()));
        animate(0);
    }

    void animate(double seconds) {
        swungFor += seconds;
        double progress = swungFor / Ease.PANEL;
        swing.setAngle(OPEN_DEGREES * (Boolean.TRUE.equals(open) ? Ease.snap(progress) : 1 - Ease.out(progress)));
        sparks.animate(seconds);
    }
}
