package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;

/** An animated crew figure that walks, works, waves for help or lies collapsed. Its origin is at the belt. */
public final class CrewFigure extends Group {
    private static final double STEP_SECONDS = 0.45;
    private static final double WORK_SECONDS = 0.6;
    private static final double BREATH_SECONDS = 2.6;
    private static final double LEG_SWING = 28;
    private static final double ARM_AT_REST = 12;
    private static final double ARM_AT_WORK = 60;
    private static final double ARM_RAISED = 125;
    private static final double ARM_SWING = 40;
    private static final double STOOP = 16;
    private static final double LYING = 90;
    private static final double SHOULDER = 9;
    private static final double SHOULDER_HEIGHT = -5;
    private static final double HIP = 4;
    private static final double HIP_HEIGHT = 6;
    private static final double LIMB_LENGTH = 10;
    private static final double LIMB_WIDTH = 5;
    private static final double TORSO_HEIGHT = -9;

    private final PlanScale planScale;
    private final Rotate leftLeg = new Rotate();
    private final Rotate rightLeg = new Rotate();
    private final Rotate leftArm = new Rotate(ARM_AT_REST);
    private final Rotate rightArm = new Rotate(-ARM_AT_REST);
    private final Rotate lean = new Rotate();
    private final Node torso;
    private final Node wrench;

    public CrewFigure(Look look, Station hand, double zoom) {
        this(look, Keys.of(hand), Tone.of(hand), zoom);
    }

    /** Creates a figure from the art named {@code crew-NAME}. */
    public CrewFigure(Look look, String name, Tone suit, double zoom) {
        planScale = new PlanScale(look, zoom);
        torso = planScale.sprite("crew-" + name, suit, new Point2D(0, TORSO_HEIGHT));
        wrench = planScale.sprite("wrench", suit, new Point2D(SHOULDER, SHOULDER_HEIGHT));
        wrench.getTransforms().add(0, rightArm);
        wrench.setVisible(false);
        getTransforms().add(lean);
        getChildren()
                .addAll(
                        limb(-HIP, HIP_HEIGHT, Tone.STEEL, leftLeg),
                        limb(HIP, HIP_HEIGHT, Tone.STEEL, rightLeg),
                        limb(-SHOULDER, SHOULDER_HEIGHT, suit, leftArm),
                        limb(SHOULDER, SHOULDER_HEIGHT, suit, rightArm),
                        torso,
                        wrench);
    }

    private Node limb(double x, double y, Tone tone, Rotate joint) {
        Rectangle limb = planScale.box(-LIMB_WIDTH / 2, -LIMB_WIDTH / 2, LIMB_WIDTH, LIMB_LENGTH + LIMB_WIDTH, tone);
        limb.setArcWidth(limb.getWidth());
        limb.setArcHeight(limb.getWidth());
        planScale.move(limb, new Point2D(x, y));
        limb.getTransforms().add(joint);
        return limb;
    }

    /** Poses the figure as at work with a wrench. */
    public void work(double age) {
        pose(CrewActivity.WORKING, false, false, age);
    }

    /** Poses the figure as standing or walking off watch. */
    public void stroll(boolean moving, double age) {
        pose(CrewActivity.STANDING, moving, false, age);
    }

    void pose(CrewActivity activity, boolean moving, boolean suffering, double age) {
        double step = moving ? LEG_SWING * (2 * Ease.wave(age, STEP_SECONDS) - 1) : 0;
        double swing = ARM_SWING * Ease.wave(age, WORK_SECONDS);
        boolean working = activity == CrewActivity.WORKING && !moving;
        leftLeg.setAngle(step);
        rightLeg.setAngle(-step);
        if (activity == CrewActivity.TRAPPED) {
            leftArm.setAngle(ARM_RAISED + swing);
            rightArm.setAngle(-ARM_RAISED - swing);
        } else {
            leftArm.setAngle(ARM_AT_REST - step);
            rightArm.setAngle(working ? -ARM_AT_WORK - swing : step - ARM_AT_REST);
        }
        wrench.setVisible(working);
        if (activity == CrewActivity.DOWN) {
            lean.setAngle(LYING);
        } else {
            lean.setAngle(suffering ? STOOP * Ease.wave(age, 2 * WORK_SECONDS) : 0);
        }
        // The torso moves in whole units, so that a figure at rest is seldom repainted.
        planScale.move(torso, new Point2D(0, TORSO_HEIGHT - Math.rint(Ease.wave(age, BREATH_SECONDS))));
    }
}
