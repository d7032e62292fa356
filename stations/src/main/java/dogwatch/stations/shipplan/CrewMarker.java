package dogwatch.stations.shipplan;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.styles.Tone;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Polyline;

/** A crew figure at its place on the plan, with its route as a dotted line. */
final class CrewMarker {
    private static final double LEAST_SPEED = 4;
    private static final double DOT = 3;
    private static final double DOT_GAP = 8;

    final Group marker = new Group();
    final Polyline way = new Polyline();

    private final PlanScale planScale;
    private final CrewMember member;
    private final CrewFigure figure;
    private final WalkAnimation walkAnimation;
    private List<Point2D> shownWay = List.of();
    private CrewActivity activity = CrewActivity.STANDING;
    private boolean suffering;
    private boolean moving;

    CrewMarker(PlanScale planScale, CrewMember member) {
        this.planScale = planScale;
        this.member = member;
        figure = new CrewFigure(planScale.look(), member.station(), planScale.zoom());
        walkAnimation = new WalkAnimation(member.station());
        marker.getChildren().add(figure);
        way.setStroke(planScale.look().color(Tone.of(member.station())));
        way.setStrokeWidth(2 * planScale.zoom());
        way.getStrokeDashArray().setAll(DOT, DOT_GAP);
    }

    void show(ShipState ship) {
        Person person = ship.interior().person(member.name());
        activity = CrewActivity.of(ship, person);
        suffering = person.suffering() != null;
        walkAnimation.follow(person);
        planScale.move(marker, walkAnimation.at());
        List<Point2D> ahead = walkAnimation.wayAhead(ship.interior());
        if (!ahead.equals(shownWay)) {
            shownWay = ahead;
            way.getPoints()
                    .setAll(ahead.stream()
                            .map(stop -> stop.multiply(planScale.zoom()))
                            .flatMap(stop -> Stream.of(stop.getX(), stop.getY()))
                            .toList());
        }
    }

    void walk(double seconds) {
        Point2D before = walkAnimation.at();
        walkAnimation.advance(seconds);
        planScale.move(marker, walkAnimation.at());
        moving = walkAnimation.at().distance(before) > LEAST_SPEED * seconds;
    }

    void pose(double age) {
        figure.pose(activity, moving, suffering, age + CrewMember.ALL.indexOf(member));
    }
}
