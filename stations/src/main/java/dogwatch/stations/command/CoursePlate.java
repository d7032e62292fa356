package dogwatch.stations.command;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.space.WayStroke;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.LargeText;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.SVGPath;

/** The course: the ship in its present lane, and the lanes of the fork ahead with what Sensors has found in them. */
final class CoursePlate extends TilePlate {
    private static final Rectangle2D BOX = new Rectangle2D(0, 0, 840, 320);
    private static final Rectangle2D RANGE = new Rectangle2D(272, 8, 340, 24);
    private static final Rectangle2D FORK_TIME = new Rectangle2D(600, 6, 220, 28);
    private static final Rectangle2D FIRST_LANE = new Rectangle2D(272, 38, 560, 89);
    private static final Rectangle2D NO_FORK = new Rectangle2D(330, 120, 440, 100);
    private static final double LANE_GAP = 4;
    private static final double WORDS_HEIGHT = 48;
    /** Where the ship's bow is, and the farthest to the right that the ways part. */
    private static final Point2D BOW = new Point2D(162, 199);

    private static final double FARTHEST_PARTING = 222;
    private static final double FORK_RADIUS = 6;

    private final double narrowing;
    private final PresentLane present;
    private final List<LaneScene> scenes = new ArrayList<>();
    private final List<SVGPath> ways = new ArrayList<>();
    private final Circle parting;
    private final FixedLabel range = addLabel(FixedLabel.Face.SMALL, RANGE, Pos.CENTER_LEFT);
    private final FixedLabel forkTime = addLabel(FixedLabel.Face.FIGURE, FORK_TIME, Pos.CENTER_RIGHT);
    private final FixedLabel noFork =
            addLabel(FixedLabel.Face.ADVICE, NO_FORK, Pos.CENTER).wrapping();

    CoursePlate(Look look, CommandText text, Consumer<String> contactClicked) {
        super(look, text, "course", Shapes.shrunk(BOX, narrowing(look), 0));
        narrowing = narrowing(look);
        List.of(range, forkTime, noFork).forEach(label -> label.setLayoutX(label.getLayoutX() - narrowing));
        Group wayLayer = new Group();
        present = add(new PresentLane(look, text, narrowing, wayLayer, contactClicked));
        for (CommandControl control : CommandControl.LANES) {
            SVGPath way = new SVGPath();
            way.setFill(null);
            way.setMouseTransparent(true);
            ways.add(way);
            LaneScene scene = new LaneScene(look, FIRST_LANE.getWidth());
            scenes.add(scene);
            addTile(control, Tone.VIOLET, Shapes.moved(FIRST_LANE, -narrowing, 0))
                    .layOver(scene, WORDS_HEIGHT, LaneScene.FINDING);
        }
        parting = new Circle(0, BOW.getY(), FORK_RADIUS, look.color(Tone.CAUTION));
        wayLayer.getChildren().addAll(ways);
        wayLayer.getChildren().add(parting);
        forkTime.setId("fork-time");
        noFork.toFront();
    }

    /** In large text the plate is narrower. The sky around the ship gives up the room, as the lanes' words need theirs. */
    private static double narrowing(Look look) {
        return LargeText.on(look) ? BOX.getWidth() - StationPanel.NARROW_WIDTH : 0;
    }

    @Override
    void refresh() {
        ShipState ship = text.ship();
        Fork fork = ship.course().fork();
        present.refresh();
        range.show(
                look.text(
                        fork == null ? "course.range" : "course.range.fork",
                        Math.round(SensorRules.range(ship)),
                        fork == null
                                ? 0
                                : Math.round(
                                        ShipTravel.placeIn(fork, fork.usual()).range())),
                Tone.INFO);
        forkTime.show(fork == null ? "" : text.space().timeTo(fork), Tone.CAUTION);
        String noForkKey = ship.scenario().script().carriesOn() ? "course.on_a_leg" : "course.no_fork";
        noFork.show(
                fork == null
                        ? look.text(
                                noForkKey,
                                Math.round(ship.gauge(Gauge.DISTANCE)),
                                ship.scenario().name())
                        : "",
                Tone.TEXT);
        parting.setVisible(fork != null);
        for (int i = 0; i < ways.size(); i++) {
            ways.get(i).setVisible(fork != null && i < fork.lanes().size());
        }
        if (fork != null) {
            double farness = Math.min(1, fork.kilometres() / CoursePlan.USUAL_SPACING);
            parting.setCenterX(Math.rint(Numbers.lerp(BOW.getX(), FARTHEST_PARTING - narrowing / 2, farness)));
            for (int i = 0; i < fork.lanes().size(); i++) {
                drawLane(fork, i);
            }
        }
    }

    private void drawLane(Fork fork, int index) {
        Lane lane = fork.lanes().get(index);
        double pitch = FIRST_LANE.getHeight() + LANE_GAP;
        double spare = (CommandControl.LANES.size() - fork.lanes().size()) * pitch;
        double top = Math.rint(FIRST_LANE.getMinY() + spare / 2 + index * pitch);
        tiles().get(index).setLayoutY(top);
        scenes.get(index).show(text.space(), fork, lane);
        double from = parting.getCenterX();
        double to = FIRST_LANE.getMinX() - narrowing;
        double bend = (from + to) / 2;
        double y = top + LaneScene.TRACK_Y;
        SVGPath way = ways.get(index);
        way.setContent(String.format(
                Locale.ROOT,
                "M%.0f %.0fH%.0fC%.0f %.0f %.0f %.0f %.0f %.0f",
                BOW.getX(),
                BOW.getY(),
                from,
                bend,
                BOW.getY(),
                bend,
                y,
                to,
                y));
        WayStroke.apply(look, way, fork.taken() == lane);
    }

    @Override
    void animate(double seconds) {
        present.animate(seconds);
    }
}
