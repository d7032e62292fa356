package dogwatch.stations.shipplan;

import dogwatch.sim.scenario.Compartment;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;

/** The plate under a ship's plan. In large text the plan is drawn smaller and cropped to its rooms, but its words are not. */
public final class PlanPlate extends Pane {
    public static final double HEIGHT = 452;
    /** The part of the plan that holds the rooms. */
    private static final Rectangle2D ROOMS = new Rectangle2D(72, 24, 996, 400);

    public PlanPlate(Look look, Region plan) {
        // The cropped plan fills its plate, and would cover a caption.
        Panel plate = new Panel(LargeText.on(look) ? "" : look.text("plan"));
        List.of(this, plate, plan).forEach(part -> part.setManaged(false));
        getChildren().addAll(plate, plan);
        plan.resize(PlanLayout.WIDTH, PlanLayout.HEIGHT);
        if (LargeText.on(look)) {
            double scale = scale(look);
            resize(Math.rint(scale * ROOMS.getWidth()), Math.rint(scale * ROOMS.getHeight()));
            plan.getTransforms().add(new Scale(scale, scale));
            plan.relocate(Math.rint(-scale * ROOMS.getMinX()), Math.rint(-scale * ROOMS.getMinY()));
            setClip(new Rectangle(getWidth(), getHeight()));
        } else {
            resize(StationPanel.WIDTH, HEIGHT);
            plan.relocate((getWidth() - PlanLayout.WIDTH) / 2, (HEIGHT - PlanLayout.HEIGHT) / 2);
        }
        plate.resize(getWidth(), getHeight());
    }

    private static double scale(Look look) {
        return LargeText.on(look) ? Math.min(1, StationPanel.room(look) / ROOMS.getWidth()) : 1;
    }

    /** Makes a box of words cover a room's floor, with the words at their full size. */
    public static void cover(Look look, Region words, Compartment room) {
        Rectangle2D floor = PlanLayout.floor(room);
        double scale = scale(look);
        words.relocate(floor.getMinX(), floor.getMinY());
        words.setMinSize(floor.getWidth() * scale, floor.getHeight() * scale);
        words.setMaxSize(floor.getWidth() * scale, floor.getHeight() * scale);
        keepSize(look, words, 0, 0);
    }

    /** Lets a label on a room take more lines, if the room is drawn smaller than it was made for. */
    public static Label wrapping(Look look, Label label, Compartment room) {
        if (scale(look) < 1) {
            label.setWrapText(true);
            label.setMaxWidth(Math.floor(PlanLayout.floor(room).getWidth() * scale(look)) - Boxes.GAP);
        }
        return label;
    }

    /** Keeps a node on the plan at its full size, with the given point of it in place. */
    public static void keepSize(Look look, Node node, double x, double y) {
        if (scale(look) < 1) {
            node.getTransforms().add(new Scale(1 / scale(look), 1 / scale(look), x, y));
        }
    }
}
