package dogwatch.stations.lifesupport;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.stations.shipplan.CrewFigure;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.shipplan.SelectionFrame;
import dogwatch.stations.shipplan.ShipPlan;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** The interactive plan of the ship's interior, with its labels, selection frames and mouse handling. */
final class PlanView extends Pane {
    private static final double DOOR_TARGET = 44;
    private static final double DOOR_FRAME_LENGTH = 60;
    private static final double DOOR_FRAME_DEPTH = 22;
    private static final double DRAG_STARTS_AFTER = 8;

    private final Look look;
    private final LifeSupportModel model;
    private final LifeSupportText lifeSupportText;
    private final Consumer<Runnable> act;
    private final ShipPlan plan;
    private final Map<Compartment, RoomLegend> legends = new EnumMap<>(Compartment.class);
    private final Map<CrewMember, CrewBadge> badges = new LinkedHashMap<>();
    private final Map<Door, Node> doors = new EnumMap<>(Door.class);
    private final SelectionFrame selection;
    private final SelectionFrame doorFrame;
    private final SelectionFrame dropFrame;
    private Point2D pressedAt = Point2D.ZERO;

    /** Every change to the model goes through {@code act}, which then redraws the panel. */
    PlanView(Look look, LifeSupportText lifeSupportText, Consumer<Runnable> act) {
        this.look = look;
        this.model = lifeSupportText.model();
        this.lifeSupportText = lifeSupportText;
        this.act = act;
        plan = new ShipPlan(look, 1, 1);
        selection = new SelectionFrame("selection", look.color(Tone.TEXT));
        doorFrame = new SelectionFrame("door-selection", look.color(Tone.YELLOW));
        dropFrame = new SelectionFrame("drop-selection", look.color(Tone.INFO));
        getChildren()
                .addAll(look.sprite(Art.of(PlanView.class, "stars")), plan.picture(), selection, doorFrame, dropFrame);
        Stream.of(Compartment.values()).forEach(this::addRoom);
        Door.ALL.forEach(this::addDoor);
        getChildren().add(plan.crewLayer());
        CrewMember.ALL.forEach(this::addCrew);
    }

    private void addRoom(Compartment room) {
        RoomLegend legend = new RoomLegend(look, room);
        legend.setOnMousePressed(event -> act.accept(() -> model.choose(room)));
        legends.put(room, legend);
        getChildren().add(legend);
    }

    private void addDoor(Door door) {
        Rectangle2D area = around(door, DOOR_TARGET, DOOR_TARGET);
        Region target = Boxes.styled(new Region(), "door");
        target.setId("door-" + Keys.of(door));
        target.setPrefSize(area.getWidth(), area.getHeight());
        target.relocate(area.getMinX(), area.getMinY());
        target.setOnMousePressed(event -> act.accept(() -> model.work(door)));
        doors.put(door, target);
        getChildren().add(target);
    }

    private void addCrew(CrewMember member) {
        CrewBadge badge = new CrewBadge(look, member);
        badges.put(member, badge);
        Group marker = plan.marker(member);
        marker.getChildren().add(0, badge);
        Node carried = new CrewFigure(look, member.station(), 1);
        carried.setManaged(false);
        carried.setMouseTransparent(true);
        carried.setVisible(false);
        getChildren().add(carried);
        marker.setOnMousePressed(event -> pressedAt = pointer(event));
        marker.setOnMouseDragged(event -> carry(carried, pointer(event)));
        marker.setOnMouseReleased(event -> {
            if (carried.isVisible()) {
                PlanLayout.roomAt(pointer(event))
                        .ifPresent(room -> act.accept(() -> {
                            model.select(room);
                            model.sendHere(member);
                        }));
            } else {
                act.accept(() -> model.pick(member));
            }
            carried.setVisible(false);
            dropFrame.frame(Optional.empty());
        });
    }

    private void carry(Node carried, Point2D to) {
        if (carried.isVisible() || to.distance(pressedAt) > DRAG_STARTS_AFTER) {
            carried.setVisible(true);
            carried.setTranslateX(to.getX());
            carried.setTranslateY(to.getY());
            dropFrame.frame(PlanLayout.roomAt(to).map(PlanLayout::floor));
        }
    }

    private Point2D pointer(MouseEvent event) {
        return sceneToLocal(event.getSceneX(), event.getSceneY());
    }

    private static Rectangle2D around(Door door, double length, double depth) {
        Point2D at = PlanLayout.doorway(door);
        boolean foreAndAft = PlanLayout.into(door.one(), door).getY() == 0;
        double width = foreAndAft ? depth : length;
        double height = foreAndAft ? length : depth;
        return new Rectangle2D(at.getX() - width / 2, at.getY() - height / 2, width, height);
    }

    Node legend(Compartment room) {
        return requireNonNull(legends.get(room));
    }

    void refresh() {
        ShipState ship = model.ship();
        plan.show(ship);
        legends.values().forEach(legend -> legend.show(ship));
        badges.forEach((member, badge) -> {
            Person person = ship.interior().person(member.name());
            badge.show(
                    person,
                    ship.hands().nameOf(member.name()),
                    lifeSupportText.cry(person),
                    model.picked().equals(Optional.of(member)));
        });
        doors.forEach((door, target) -> target.setAccessibleText(look.text(
                ship.interior().open(door) ? "door.is_open" : "door.is_shut",
                look.texts().name("room", door.one()),
                look.texts().name("room", door.other()))));
        selection.frame(Optional.of(PlanLayout.floor(model.selected())));
        doorFrame.frame(model.door().map(door -> around(door, DOOR_FRAME_LENGTH, DOOR_FRAME_DEPTH)));
    }

    void animate(double seconds) {
        plan.animate(seconds);
        selection.animate(seconds);
        doorFrame.animate(seconds);
        dropFrame.animate(seconds);
    }

    Node selection() {
        return selection;
    }
}
