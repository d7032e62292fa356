package dogwatch.stations.instruments;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.CrewMember;
import dogwatch.sim.ship.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;

/** Life support: the ship from above, with each room's health, any breach or fire, and the crew at work. */
final class DeckPlan extends Instrument {
    /** The drawing is a little wider than the instrument; only stars are lost to the shift. */
    private static final double PLAN_LEFT = -18;

    private static final double ROOM_CORNER = 16;
    private static final double ROOM_STROKE = 3;
    private static final double FIRE_INSET = 30;
    private static final List<Point2D> FANS = List.of(new Point2D(626, 374), new Point2D(718, 374));
    private static final double FAN_DEGREES_A_SECOND = 240;
    private static final Point2D CORE = new Point2D(170, 268);
    private static final Point2D GARDEN_NAME = new Point2D(774, 284);
    private static final double CORE_SCALE = 0.55;
    private static final List<Point2D> NOZZLES =
            List.of(new Point2D(56, 150), new Point2D(56, 240), new Point2D(56, 330));
    private static final double EXHAUST_SCALE = 0.42;
    private static final double QUARTER_TURN = 90;
    private static final Point2D BREACH = new Point2D(544, 432);
    private static final double BREACHED_BELOW = 60;
    private static final int JET_STREAKS = 14;
    private static final double JET_FROM = -70;
    private static final double JET_TO = 50;
    private static final double JET_FAN = 0.5;
    private static final double JET_SECONDS = 0.9;
    private static final double STREAK_LENGTH = 10;
    private static final double CARDS_TOP = 492;
    private static final double CARD_READOUT_WIDTH = 506;

    private final Group plan = new Group();
    private final Map<Room, Rectangle> outlines = new EnumMap<>(Room.class);
    private final Map<Room, Label> figures = new EnumMap<>(Room.class);
    private final Map<Room, Node> fires = new EnumMap<>(Room.class);
    private final List<Node> fans = new ArrayList<>();
    private final List<Scale> exhausts = new ArrayList<>();
    private final List<Line> jet = new ArrayList<>();
    private final List<CrewFigure> crew = new ArrayList<>();
    private final Group breach = new Group();

    DeckPlan(Look look) {
        super(look);
        place(plan, PLAN_LEFT, 0);
        plan.getChildren().add(sprite("deck"));
        NOZZLES.forEach(this::addExhaust);
        FANS.forEach(at -> fans.add(onPlan(centred("fan", Tone.GOOD), at)));
        onPlan(centred("core", Tone.CAUTION), CORE).getTransforms().add(new Scale(CORE_SCALE, CORE_SCALE));
        Stream.of(Room.values()).forEach(this::addRoom);
        onPlan(Type.NOTE.label(look.text("room.garden")), GARDEN_NAME);
        addBreach();
        for (CrewMember member : CrewMember.ALL) {
            crew.add(onPlan(new CrewFigure(member, centred("crew", Tone.of(member.station()))), Point2D.ZERO));
        }
        place(Boxes.row(Boxes.WIDE, card(SystemId.LIFE_SUPPORT), card(SystemId.HULL)), 0, CARDS_TOP);
    }

    private Node card(SystemId system) {
        return Boxes.styled(new VBox(readout(system, CARD_READOUT_WIDTH)), "card");
    }

    private <N extends Node> N onPlan(N node, Point2D at) {
        node.setLayoutX(at.getX());
        node.setLayoutY(at.getY());
        plan.getChildren().add(node);
        return node;
    }

    private void addExhaust(Point2D nozzle) {
        ImageView flame = onPlan(sprite("flame"), nozzle);
        Scale size = new Scale(EXHAUST_SCALE, EXHAUST_SCALE);
        flame.setX(-flame.getFitWidth() / 2);
        flame.getTransforms().addAll(new Rotate(QUARTER_TURN), size);
        exhausts.add(size);
    }

    private void addRoom(Room room) {
        Rectangle2D area = room.area();
        Point2D corner = new Point2D(area.getMinX(), area.getMinY());
        Rectangle outline = stroked(new Rectangle(area.getWidth(), area.getHeight()), Tone.CAUTION, ROOM_STROKE);
        outline.setArcWidth(ROOM_CORNER);
        outline.setArcHeight(ROOM_CORNER);
        outlines.put(room, onPlan(outline, corner));
        Label figure = Type.SMALL_FIGURE.label("", Tone.GOOD);
        figures.put(room, figure);
        onPlan(
                new VBox(Type.BODY.label(look.texts().name("room", room.system())), figure),
                corner.add(Boxes.GAP, Boxes.GAP));
        if (room != Room.CARGO_HOLD) {
            fires.put(
                    room,
                    onPlan(
                            centred("fire", Tone.EMBER),
                            new Point2D(area.getMaxX() - FIRE_INSET, area.getMaxY() - FIRE_INSET)));
        }
    }

    private void addBreach() {
        breach.getChildren().add(centred("breach", Tone.DANGER));
        for (int i = 0; i < JET_STREAKS; i++) {
            jet.add(stroked(new Line(), Tone.STEEL, 2));
        }
        breach.getChildren().addAll(jet);
        onPlan(breach, BREACH);
    }

    @Override
    void draw(ShipState ship, double age, double seconds) {
        figures.forEach((room, figure) -> {
            double health = health(room.system());
            Tone tone = Tone.ofHealth(health);
            tone.on(figure).setText(Long.toString(Math.round(health)));
            Rectangle outline = requireNonNull(outlines.get(room));
            outline.setVisible(tone != Tone.GOOD);
            outline.setStroke(look.color(tone));
        });
        fires.forEach((room, fire) -> Blaze.draw(fire, health(room.system()), age));
        fans.forEach(fan -> turn(fan, FAN_DEGREES_A_SECOND * output(SystemId.LIFE_SUPPORT) * seconds));
        exhausts.forEach(size -> size.setY(EXHAUST_SCALE * output(SystemId.ENGINES)));
        crew.forEach(figure -> figure.draw(ship, age, seconds));
        breach.setVisible(active(ship, Incident.Type.BREACH).isPresent() || health(SystemId.HULL) < BREACHED_BELOW);
        if (breach.isVisible()) {
            drawJet(age);
        }
    }

    /** Air streams in from the room, through the hole and out again. */
    private void drawJet(double age) {
        for (int i = 0; i < JET_STREAKS; i++) {
            double along = Numbers.lerp(JET_FROM, JET_TO, (age / JET_SECONDS + (double) i / JET_STREAKS) % 1);
            double slant = JET_FAN * Math.sin((double) i * i);
            Line streak = jet.get(i);
            streak.setStartX(slant * along);
            streak.setStartY(along);
            streak.setEndX(slant * (along + STREAK_LENGTH));
            streak.setEndY(along + STREAK_LENGTH);
        }
    }
}
