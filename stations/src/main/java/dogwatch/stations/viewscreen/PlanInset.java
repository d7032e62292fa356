package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.shipplan.ShipPlan;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** The floor plan in its shields, as an inset. People show on it only while Command has been told where they are. */
final class PlanInset extends Pane {
    static final double WIDTH = 344;
    static final double HEIGHT = 168;

    private static final double ZOOM = 0.28;
    private static final double LONGEST_JET = 1;

    private final ShipPlan plan;
    private final Node shield;

    PlanInset(Look look) {
        plan = new ShipPlan(look, ZOOM, LONGEST_JET);
        shield = look.sprites()
                .centred(Art.of(PlanInset.class, "shield").zoomed(ZOOM).tinted(Tone.INFO));
        shield.setId("shield");
        plan.crewLayer().setId("people");
        Group hull = new Group(plan.picture(), plan.crewLayer());
        hull.setTranslateX(-PlanLayout.WIDTH * ZOOM / 2);
        hull.setTranslateY(-PlanLayout.HEIGHT * ZOOM / 2);
        Group vessel = new Group(shield, hull);
        vessel.setManaged(false);
        vessel.setLayoutX(WIDTH / 2);
        vessel.setLayoutY(HEIGHT / 2);
        getStyleClass().add("inset");
        getChildren().add(vessel);
    }

    void show(ShipState ship) {
        plan.show(ship);
        // A hand's console is not told where the others are.
        plan.showPeople(ship.roomsKnown() && ship.hands().airReported() == null);
        shield.setOpacity(Math.sqrt(ship.output(SystemId.SHIELDS) / 2));
    }

    void animate(double seconds) {
        plan.animate(seconds);
    }
}
