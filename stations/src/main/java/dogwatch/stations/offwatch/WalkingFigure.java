package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.stations.shipplan.CrewFigure;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;

/** A figure that walks on the deck, by held keys or along a path. Its origin is at the feet. */
final class WalkingFigure extends Group {
    private static final double ZOOM = 1.5;
    private static final double BELT_HEIGHT = 26;
    private static final double TAG_HEIGHT = 84;
    private static final double RAMP_SECONDS = 0.25;
    private static final double FIRST_SHARE = 0.45;
    private static final double LONGEST_STRIDE = 4;
    /** A figure that walks into a wall within this distance of an opening slides towards the opening. */
    private static final int NUDGE_REACH = 28;
    /** A path is followed by aiming this many steps ahead, which rounds off its corners. */
    private static final int LOOK_AHEAD = 2;

    private static final double ARRIVED_WITHIN = 2;

    private final CrewFigure figure;
    private final Label tag;
    private final Set<KeyControl> held = EnumSet.noneOf(KeyControl.class);
    private final List<Point2D> way = new ArrayList<>();
    private Runnable onArrival = () -> {};
    private Point2D at = Point2D.ZERO;
    private double secondsHeld;
    private double age;

    WalkingFigure(Look look, CrewFigure figure, Tone tone, Label tag) {
        this.figure = figure;
        this.tag = tag;
        figure.setTranslateY(-BELT_HEIGHT);
        tag.translateXProperty().bind(tag.widthProperty().divide(-2));
        tag.setTranslateY(-TAG_HEIGHT);
        getChildren()
                .addAll(
                        look.sprites()
                                .centred(Art.of(WalkingFigure.class, "footing").tinted(tone)),
                        figure,
                        tag);
        setMouseTransparent(true);
    }

    static WalkingFigure of(Look look, LocalPlayer player) {
        Label tag = Tone.of(player).on(Boxes.styled(new Label(look.texts().name("player", player)), "chip", "badge"));
        WalkingFigure walkingFigure = new WalkingFigure(
                look, new CrewFigure(look, Keys.of(player), Tone.of(player), ZOOM), Tone.of(player), tag);
        walkingFigure.setId("walker-" + Keys.of(player));
        return walkingFigure;
    }

    static WalkingFigure of(Look look, CrewMember member) {
        return new WalkingFigure(
                look,
                new CrewFigure(look, member.station(), ZOOM),
                Tone.LINE,
                Boxes.styled(Type.NOTE.label(member.name()), "sign"));
    }

    static CrewFigure quartermaster(Look look) {
        return new CrewFigure(look, "quartermaster", Tone.VIOLET, ZOOM);
    }

    Point2D at() {
        return at;
    }

    void showTag(boolean shown) {
        tag.setVisible(shown);
    }

    void place(Point2D point) {
        halt();
        moveTo(point);
    }

    void halt() {
        held.clear();
        way.clear();
    }

    boolean idle() {
        return way.isEmpty() && held.isEmpty();
    }

    void key(KeyControl direction, boolean down) {
        if (down) {
            held.add(direction);
            way.clear();
        } else {
            held.remove(direction);
        }
    }

    void follow(List<Point2D> steps, Runnable arrived) {
        halt();
        way.addAll(steps);
        onArrival = arrived;
        if (steps.isEmpty()) {
            arrived.run();
        }
    }

    /** Moves the figure. The speed is in layout units per second. */
    void advance(double seconds, double speed, Predicate<Point2D> free) {
        age += seconds;
        Point2D before = at;
        Point2D heading = new Point2D(
                pull(KeyControl.RIGHT) - pull(KeyControl.LEFT), pull(KeyControl.DOWN) - pull(KeyControl.UP));
        secondsHeld = heading.magnitude() == 0 ? 0 : secondsHeld + seconds;
        double pace = way.isEmpty() ? Numbers.lerp(FIRST_SHARE, 1, Math.min(1, secondsHeld / RAMP_SECONDS)) : 1;
        for (double left = speed * pace * seconds; left > 0; left -= LONGEST_STRIDE) {
            if (!way.isEmpty()) {
                strideAlong(Math.min(left, LONGEST_STRIDE));
            } else if (heading.magnitude() > 0) {
                stride(heading.normalize().multiply(Math.min(left, LONGEST_STRIDE)), free);
            }
        }
        figure.stroll(!at.equals(before), age);
    }

    private int pull(KeyControl direction) {
        return held.contains(direction) ? 1 : 0;
    }

    private void strideAlong(double length) {
        Point2D aim = way.get(Math.min(LOOK_AHEAD, way.size()) - 1);
        Point2D rest = aim.subtract(at);
        moveTo(rest.magnitude() <= length ? aim : at.add(rest.normalize().multiply(length)));
        if (way.size() > 1 && at.distance(aim) <= way.get(0).distance(aim)) {
            way.remove(0);
        } else if (way.size() == 1 && at.distance(aim) <= ARRIVED_WITHIN) {
            moveTo(aim);
            way.clear();
            onArrival.run();
        }
    }

    private void stride(Point2D step, Predicate<Point2D> free) {
        Stream.of(step, new Point2D(step.getX(), 0), new Point2D(0, step.getY()), towardsOpening(step, free))
                .filter(move -> move.magnitude() > 0)
                .map(at::add)
                .filter(free)
                .findFirst()
                .ifPresent(this::moveTo);
    }

    private Point2D towardsOpening(Point2D step, Predicate<Point2D> free) {
        Point2D sideways = new Point2D(step.getY(), step.getX());
        boolean straight = step.getX() == 0 || step.getY() == 0;
        for (int off = 1; straight && off <= NUDGE_REACH; off++) {
            for (int side : List.of(1, -1)) {
                if (free.test(at.add(step).add(sideways.normalize().multiply(side * (double) off)))) {
                    return sideways.multiply(side);
                }
            }
        }
        return Point2D.ZERO;
    }

    private void moveTo(Point2D point) {
        at = point;
        setTranslateX(Math.rint(point.getX()));
        setTranslateY(Math.rint(point.getY()));
        setViewOrder(-point.getY());
    }
}
