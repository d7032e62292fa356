package dogwatch.stations.command;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.space.SpaceArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandText;
import dogwatch.viewmodels.command.TurnText;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;

/** Turning the ship: the two sides, and between them the ship with the rooms at stake and the hit on its way. */
final class TurnPlate extends TilePlate {
    private static final Rectangle2D BOX = new Rectangle2D(0, 328, 312, 300);
    private static final Rectangle2D COUNTDOWN = new Rectangle2D(150, 6, 144, 28);
    private static final Rectangle2D PORT = new Rectangle2D(10, 36, 292, 64);
    private static final Rectangle2D STARBOARD = new Rectangle2D(10, 228, 292, 64);
    private static final Rectangle2D DURATION = new Rectangle2D(10, 207, 292, 20);
    private static final Point2D MIDDLE = new Point2D(128, 154);
    private static final double SHIP_ZOOM = 1.35;
    /** The size of the floor plan that fits the ship's picture. */
    private static final double PLAN_SCALE = 0.195;

    private static final double ROOM_OPACITY = 0.75;
    private static final double LINE_WIDTH = 2;
    private static final double TARGET_RADIUS = 9;
    private static final double DASH = 5;
    private static final double THREAT_SIZE = 44;
    /** Where a threat stands, from the ship's middle, until it is this many seconds from hitting. */
    private static final double THREAT_X = 152;

    private static final double APPROACH_SECONDS = 10;
    /** How far the ship's picture swings in the middle of a turn, in degrees. */
    private static final double SWING = 10;

    private final TurnText turn;
    private final FixedLabel countdown = addLabel(FixedLabel.Face.FIGURE, COUNTDOWN, Pos.CENTER_RIGHT);
    private final FixedLabel duration = addLabel(FixedLabel.Face.SMALL, DURATION, Pos.CENTER);
    private final Map<Side, Rectangle> rooms = new EnumMap<>(Side.class);
    private final Rotate swing = new Rotate();
    private final Group danger = new Group();
    private final Circle target;
    private final Line path;
    private final SpriteSlot threat;

    TurnPlate(Look look, CommandText text) {
        super(look, text, "turn", BOX);
        turn = new TurnText(text);
        addTile(CommandControl.PORT, Tone.VIOLET, PORT);
        addTile(CommandControl.STARBOARD, Tone.VIOLET, STARBOARD);
        for (Side side : Side.values()) {
            rooms.put(side, Shapes.outlined(new Rectangle(), look.color(Tone.TEXT), LINE_WIDTH));
        }
        target = Shapes.outlined(new Circle(TARGET_RADIUS), look.color(Tone.TEXT), LINE_WIDTH);
        target.setFill(look.color(Tone.DANGER));
        path = Shapes.outlined(new Line(), look.color(Tone.DANGER), LINE_WIDTH);
        path.getStrokeDashArray().setAll(DASH, DASH);
        threat = new SpriteSlot(look);
        danger.getChildren().addAll(rooms.values());
        danger.getChildren().addAll(path, target, threat);
        Group ship = add(new Group(look.sprites().centred(SpaceArt.SHIP.zoomed(SHIP_ZOOM)), danger), MIDDLE);
        ship.getTransforms().add(swing);
        ship.setMouseTransparent(true);
        countdown.setId("hit-time");
        duration.setId("turn-time");
    }

    @Override
    void refresh() {
        ShipState ship = text.ship();
        countdown.show(turn.countdown());
        duration.show(turn.duration());
        Course.Turn underWay = ship.course().turn();
        double progress = underWay == null ? 0 : underWay.progress();
        double sense = underWay != null && underWay.side() == Side.PORT ? 1 : -1;
        swing.setAngle(look.reducedMotion() ? 0 : sense * SWING * Math.sin(Math.PI * progress));
        Optional<Contact> coming = ShipTurns.threat(ship);
        danger.setVisible(coming.isPresent());
        coming.ifPresent(contact -> drawThreat(contact, progress));
    }

    private void drawThreat(Contact contact, double progress) {
        Strike strike = requireNonNull(contact.strike());
        rooms.forEach((side, mark) -> {
            Compartment room = side.takes(strike.room());
            Rectangle2D floor = PlanLayout.floor(room);
            Point2D corner = onPicture(new Point2D(floor.getMinX(), floor.getMinY()));
            mark.setX(corner.getX());
            mark.setY(corner.getY());
            mark.setWidth(floor.getWidth() * PLAN_SCALE);
            mark.setHeight(floor.getHeight() * PLAN_SCALE);
            mark.setFill(look.color(turn.occupants(room).tone(), ROOM_OPACITY));
        });
        Point2D aim = onPicture(PlanLayout.centre(strike.room())
                .interpolate(PlanLayout.centre(text.model().roomAtRisk().orElseThrow()), progress));
        double farness =
                Math.min(1, ShipTime.exactSeconds(strike.at() - text.ship().now()) / APPROACH_SECONDS);
        Point2D at = aim.interpolate(new Point2D(THREAT_X, aim.getY()), farness);
        target.setCenterX(aim.getX());
        target.setCenterY(aim.getY());
        path.setStartX(aim.getX());
        path.setStartY(aim.getY());
        path.setEndX(at.getX());
        path.setEndY(at.getY());
        threat.show(SpaceArt.contact(contact, THREAT_SIZE));
        threat.setTranslateX(at.getX());
        threat.setTranslateY(at.getY());
    }

    private static Point2D onPicture(Point2D onPlan) {
        return onPlan.subtract(PlanLayout.WIDTH / 2, PlanLayout.HEIGHT / 2).multiply(PLAN_SCALE);
    }
}
