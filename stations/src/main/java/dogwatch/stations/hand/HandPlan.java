package dogwatch.stations.hand;

import dogwatch.sim.hands.HandView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.stations.shipplan.SelectionFrame;
import dogwatch.stations.shipplan.ShipPlan;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The plan as a hand knows it: their own room lit, the rest dark, and marks for lockers, alarms and jobs. */
final class HandPlan extends Pane {
    private static final double DOOR_COVER = 58;
    private static final double DOOR_DEPTH = 18;
    private static final double HELD_TOOL_ZOOM = 0.7;
    private static final Point2D HELD_TOOL_AT = new Point2D(8, -6);
    private static final Point2D TAG_AT = new Point2D(-19, 22);
    private static final double SPRAY_SECONDS = 0.12;

    private final Look look;
    private final HandModel model;
    private final ShipPlan plan;
    private final Group own;
    private final Group heldTool = new Group();
    private final Map<Compartment, RoomMarks> rooms = new EnumMap<>(Compartment.class);
    private final Map<Door, Node> doorCovers = new EnumMap<>(Door.class);
    private final SelectionFrame goal;
    private final SelectionFrame shutDoor;
    private final Sparks sparks;
    private @Nullable Tool shownTool;
    private double sinceSpray;
    private int puffs;

    HandPlan(Look look, HandId hand, HandModel model, Consumer<HandCommand> act) {
        this.look = look;
        this.model = model;
        plan = new ShipPlan(look, 1, 1);
        goal = new SelectionFrame("hand-goal", look.color(Tone.TEXT));
        shutDoor = new SelectionFrame("hand-door", look.color(Tone.YELLOW));
        sparks = new Sparks(look);
        getChildren().add(plan.picture());
        for (Compartment room : Compartment.values()) {
            RoomMarks marks = new RoomMarks(look, room);
            marks.setOnMousePressed(event -> act.accept(model.view().place(room).walk()));
            rooms.put(room, marks);
            getChildren().add(marks.darkness);
        }
        for (Door door : Door.ALL) {
            Rectangle2D area = around(door);
            Rectangle cover = new Rectangle(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
            cover.setFill(look.color(Tone.RAISED));
            cover.setStroke(look.color(Tone.LINE));
            doorCovers.put(door, cover);
            getChildren().add(cover);
        }
        getChildren().addAll(goal, shutDoor);
        getChildren().addAll(rooms.values());
        plan.crewLayer().setMouseTransparent(true);
        getChildren().addAll(plan.crewLayer(), sparks);
        Label tag = HandParts.pin(look.text("you"), Tone.TEXT);
        tag.relocate(TAG_AT.getX(), TAG_AT.getY());
        PlanPlate.keepSize(look, tag, -TAG_AT.getX(), 0);
        heldTool.setTranslateX(HELD_TOOL_AT.getX());
        heldTool.setTranslateY(HELD_TOOL_AT.getY());
        own = plan.marker(hand.member());
        own.getChildren().addAll(heldTool, tag);
    }

    private static Rectangle2D around(Door door) {
        Point2D at = PlanLayout.doorway(door);
        boolean foreAndAft = PlanLayout.into(door.one(), door).getY() == 0;
        double width = foreAndAft ? DOOR_DEPTH : DOOR_COVER;
        double height = foreAndAft ? DOOR_COVER : DOOR_DEPTH;
        return new Rectangle2D(at.getX() - width / 2, at.getY() - height / 2, width, height);
    }

    Node selection() {
        return goal;
    }

    void refresh() {
        HandView view = model.view();
        plan.show(model.ship());
        rooms.forEach((room, marks) -> marks.show(view, model::numberOf));
        doorCovers.forEach((door, cover) -> cover.setVisible(!door.touches(view.room())));
        for (HandId other : HandId.values()) {
            plan.marker(other.member())
                    .setVisible(other == view.hand() || view.company().contains(other));
        }
        goal.frame(Optional.of(PlanLayout.floor(view.goal())));
        shutDoor.frame(model.ship()
                .interior()
                .person(view.hand().crewName())
                .doorAhead()
                .filter(door -> !model.ship().interior().open(door))
                .map(HandPlan::around));
        Tool tool = view.tool();
        if (tool != shownTool) {
            shownTool = tool;
            heldTool.getChildren()
                    .setAll(tool == null ? List.of() : List.of(HandParts.tool(look, tool, HELD_TOOL_ZOOM)));
        }
    }

    /** Throws sparks from the player's figure. */
    void celebrate(Tone tone) {
        sparks.burst(figureAt(), tone, 2 * Sparks.STEP);
    }

    private Point2D figureAt() {
        return new Point2D(own.getTranslateX(), own.getTranslateY());
    }

    void animate(double seconds) {
        plan.animate(seconds);
        goal.animate(seconds);
        shutDoor.animate(seconds);
        sparks.animate(seconds);
        sinceSpray += seconds;
        if (model.view().doing() == HandView.Doing.SPRAYING && sinceSpray >= SPRAY_SECONDS) {
            sinceSpray = 0;
            Point2D foam = figureAt().interpolate(PlanLayout.centre(model.view().room()), (1 + puffs++ % 3) / 3.0);
            sparks.puff(foam);
            sparks.burst(foam, Tone.TEXT, 2);
        }
    }
}
