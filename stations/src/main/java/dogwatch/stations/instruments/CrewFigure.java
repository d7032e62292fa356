package dogwatch.stations.instruments;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.CrewMember;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** A crew member on the deck plan, who walks by the corridor to wherever they are needed. */
final class CrewFigure extends Group {
    private static final double CORRIDOR_Y = 252;
    private static final double WALKING_SPEED = 110;
    private static final double STRIDE_SECONDS = 0.4;
    private static final double BREATH_SECONDS = 2.5;
    private static final double STRIDE_BOB = 3;
    private static final double WORK_LEAN = 14;
    private static final double NAME_WIDTH = 84;

    private final CrewMember member;
    private final Node body;
    private Point2D at;

    CrewFigure(CrewMember member, Node body) {
        this.member = member;
        this.body = body;
        at = Room.postOf(member.station()).standingPlace();
        Label name = Boxes.wide(Boxes.styled(Type.NOTE.label(member.name(), Tone.TEXT), "well"), NAME_WIDTH);
        name.setAlignment(Pos.CENTER);
        name.relocate(-NAME_WIDTH / 2, Boxes.TIGHT);
        body.setLayoutY(-body.getLayoutBounds().getHeight() / 2 + Boxes.TIGHT);
        getChildren().addAll(body, name);
    }

    void draw(ShipState ship, double age, double seconds) {
        Optional<TaskPlan> errand = ship.errandOf(member).map(Task::plan);
        Point2D goal = errand.map(CrewFigure::roomOf)
                .orElse(Room.postOf(member.station()))
                .standingPlace();
        Point2D next = nextStop(goal);
        double step = WALKING_SPEED * seconds;
        at = at.distance(next) <= step
                ? next
                : at.add(next.subtract(at).normalize().multiply(step));

        boolean walking = !at.equals(goal);
        boolean working = !walking && errand.isPresent();
        setTranslateX(at.getX());
        setTranslateY(at.getY());
        body.setTranslateY(-(walking ? STRIDE_BOB * Ease.wave(age, STRIDE_SECONDS) : Ease.wave(age, BREATH_SECONDS)));
        body.setRotate(working ? WORK_LEAN * Ease.wave(age, 2 * STRIDE_SECONDS) : 0);
    }

    private Point2D nextStop(Point2D goal) {
        if (at.getX() == goal.getX()) {
            return goal;
        }
        return new Point2D(at.getY() == CORRIDOR_Y ? goal.getX() : at.getX(), CORRIDOR_Y);
    }

    private static Room roomOf(TaskPlan task) {
        SystemId system = task.system();
        return system == null ? Room.postOf(task.station()) : Room.of(system);
    }
}
