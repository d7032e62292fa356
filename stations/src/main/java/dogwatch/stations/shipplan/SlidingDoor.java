package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;

/** A door with two sliding leaves, and the draught that passes between them. */
final class SlidingDoor extends Group {
    private static final double HALF = PlanLayout.DOOR_WIDTH / 2;
    private static final double JAMB = 7;
    private static final double SEAM = 1;
    private static final double THICKNESS = PlanLayout.WALL + 4;
    /** Pressure differences in kilopascals: the least that shows a draught, and the one at which it is fastest. */
    private static final double BREEZE = 1;

    private static final double GALE = 20;
    private static final double DRAUGHT_REACH = 16;
    private static final double SLOWEST = 0.8;
    private static final double FASTEST = 2.2;

    private final PlanScale planScale;
    private final Door door;
    private final Rectangle first;
    private final Rectangle second;
    private final Node draught;
    private boolean open = true;
    private double openness = 1;
    private double push;
    private double phase;

    /** The door is drawn with its passage along x, then rotated so that x points into {@code door.other()}. */
    SlidingDoor(PlanScale planScale, Door door) {
        this.planScale = planScale;
        this.door = door;
        first = planScale.box(-THICKNESS / 2, -HALF - JAMB, THICKNESS, JAMB, Tone.GOOD);
        second = planScale.box(-THICKNESS / 2, HALF, THICKNESS, JAMB, Tone.GOOD);
        draught = planScale.sprite("draught", Tone.TEXT);
        draught.setVisible(false);
        Point2D through = PlanLayout.into(door.other(), door);
        getTransforms().add(new Rotate(Math.toDegrees(Math.atan2(through.getY(), through.getX()))));
        planScale.move(this, PlanLayout.doorway(door));
        getChildren()
                .addAll(planScale.box(-THICKNESS / 2, -HALF, THICKNESS, 2 * HALF, Tone.PANEL), first, second, draught);
    }

    void show(Interior interior) {
        open = interior.open(door);
        push = open
                ? interior.room(door.one()).pressure()
                        - interior.room(door.other()).pressure()
                : 0;
        Color colour = planScale.look().color(open ? Tone.GOOD : Tone.CAUTION);
        first.setFill(colour);
        second.setFill(colour);
        draught.setVisible(Math.abs(push) > BREEZE);
        draught.setScaleX(push < 0 ? -1 : 1);
    }

    void slide(double seconds) {
        openness = Numbers.clamp(openness + (open ? seconds : -seconds) / Ease.PANEL, 0, 1);
        double leaf = (JAMB + (HALF - SEAM) * Ease.out(1 - openness)) * planScale.zoom();
        first.setHeight(leaf);
        second.setHeight(leaf);
        second.setY((HALF + JAMB) * planScale.zoom() - leaf);
    }

    void blow(double seconds) {
        if (draught.isVisible()) {
            double pace = Numbers.lerp(SLOWEST, FASTEST, Math.min(1, Math.abs(push) / GALE));
            phase = planScale.look().reducedMotion() ? 0.5 : (phase + pace * seconds) % 1;
            planScale.move(draught, new Point2D(Math.signum(push) * DRAUGHT_REACH * (2 * phase - 1), 0));
            draught.setOpacity(Math.sin(Math.PI * phase));
        }
    }
}
