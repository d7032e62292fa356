package dogwatch.stations.debrief;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Timeline;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.debrief.Debrief;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A chart of each system's health during the watch, above a lane of tasks for each station. */
final class TimelineChart extends Pane {
    private static final double LABELS = 116;
    private static final double WIDEST_PLOT = 900;
    private static final double FIGURES = 48;
    private static final double ROW = 27;
    private static final double STRIP = 21;
    private static final double LANE = 26;
    private static final double LANES_TOP = ROW * SystemId.values().length + Boxes.GAP;
    private static final double AXIS_TOP = LANES_TOP + LANE * Station.values().length;
    private static final double AXIS = 22;
    private static final double AREA_TINT = 0.12;
    private static final double DAMAGE_OPACITY = 0.55;
    private static final double LINE_WIDTH = 1.5;
    private static final double SMALL_MARK = 0.6;
    private static final double GAME_MARK = 0.8;
    private static final double RING = 13;
    private static final int MOST_TICKS = 10;
    private static final List<Integer> TICK_SECONDS = List.of(5, 10, 30, 60, 120, 300, 600, 1800, 3600, 10_800);
    private static final double TICK_WIDTH = 64;
    private static final double REVEAL_SECONDS = 1.2;

    private final double plot;
    private final Look look;
    private final long length;
    private final Line cursor = new Line(0, 0, 0, AXIS_TOP);
    private final Circle ring = new Circle(RING);
    private final Rectangle span = new Rectangle(0, 2);
    private final Rectangle curtain;

    TimelineChart(Look look, Debrief debrief, Consumer<Debrief.Entry> chosen) {
        this.look = look;
        plot = LargeText.fit(look, WIDEST_PLOT, LABELS + FIGURES + 2 * Boxes.WIDE);
        curtain = new Rectangle(LABELS, 0, plot + RING, AXIS_TOP);
        ShipState ship = debrief.ship();
        length = Math.max(1, ship.now());
        setId("timeline");
        setMinSize(LABELS + plot + FIGURES, AXIS_TOP + AXIS);
        setMaxSize(LABELS + plot + FIGURES, AXIS_TOP + AXIS);
        Timeline timeline = ship.progress().timeline().including(ship);
        for (SystemId system : SystemId.values()) {
            drawSystem(system, timeline);
        }
        for (Station station : Station.values()) {
            drawLane(station);
        }
        drawAxis();
        debrief.entries().forEach(entry -> drawMark(entry, chosen));
        cursor.setStroke(look.color(Tone.TEXT));
        ring.setStroke(look.color(Tone.TEXT));
        ring.setStrokeWidth(2);
        ring.setFill(null);
        span.setFill(look.color(Tone.TEXT));
        curtain.setFill(look.color(Tone.PANEL));
        curtain.setVisible(!look.reducedMotion());
        for (Node over : List.<Node>of(cursor, span, ring, curtain)) {
            over.setMouseTransparent(true);
            getChildren().add(over);
        }
        mark(null);
    }

    /** Uncovers the chart from the left. The age is the seconds since the screen opened. */
    void reveal(double age) {
        double shown = Math.min(1, age / REVEAL_SECONDS) * (plot + RING);
        curtain.setX(LABELS + shown);
        curtain.setWidth(plot + RING - shown);
    }

    /** Highlights a task from its creation to its end. Null removes the highlight. */
    void mark(Debrief.@Nullable Entry entry) {
        List.<Node>of(cursor, span, ring).forEach(node -> node.setVisible(entry != null));
        if (entry != null) {
            double y = laneMiddle(entry.task().plan().station());
            double from = x(entry.task().createdAt());
            cursor.setLayoutX(x(entry.endedAt()));
            cursor.setEndY(y - RING);
            ring.setCenterX(x(entry.endedAt()));
            ring.setCenterY(y);
            span.relocate(from, y - 1);
            span.setWidth(Math.max(0, x(entry.endedAt()) - RING - from));
        }
    }

    private double x(long millis) {
        return LABELS + plot * (double) millis / (double) length;
    }

    private static double laneMiddle(Station station) {
        return LANES_TOP + LANE * Keys.position(station) + LANE / 2;
    }

    private void drawSystem(SystemId system, Timeline timeline) {
        List<Timeline.Sample> samples = timeline.samples();
        double top = ROW * Keys.position(system);
        double base = top + STRIP;
        Tone tone = Tone.of(system.station());
        Rectangle well = new Rectangle(LABELS, top, plot, STRIP);
        // The part of this background that shows above the health line is the damage.
        well.setFill(look.color(Tone.DANGER, DAMAGE_OPACITY));
        Polyline line = new Polyline();
        samples.forEach(sample -> line.getPoints()
                .addAll(x(sample.at()), base - STRIP * timeline.health(sample, system) / SystemState.FULL));
        line.setStroke(look.color(tone));
        line.setStrokeWidth(LINE_WIDTH);
        Polygon area = new Polygon();
        area.getPoints().addAll(line.getPoints());
        area.getPoints().addAll(x(length), base, x(samples.get(0).at()), base);
        area.setFill(look.color(Tone.GROUND).interpolate(look.color(tone), AREA_TINT));
        int last = timeline.health(samples.get(samples.size() - 1), system);
        getChildren().addAll(well, area, line);
        put(Type.NOTE.label(look.texts().name("system", system), Tone.TEXT), 0, top + 2);
        put(Type.SMALL_FIGURE.label(Integer.toString(last), Tone.ofHealth(last)), LABELS + plot + Boxes.WIDE, top + 2);
    }

    private void drawLane(Station station) {
        Line rail = new Line(LABELS, laneMiddle(station), LABELS + plot, laneMiddle(station));
        rail.setStroke(look.color(Tone.LINE));
        getChildren().add(rail);
        put(
                Type.CAPTION.label(look.texts().name("station", station), Tone.of(station)),
                0,
                laneMiddle(station) - Boxes.GAP);
    }

    private void drawAxis() {
        long seconds = ShipTime.seconds(length);
        int step = TICK_SECONDS.stream()
                .filter(each -> seconds / each <= MOST_TICKS)
                .findFirst()
                .orElse(TICK_SECONDS.get(TICK_SECONDS.size() - 1));
        for (long at = 0; at <= seconds; at += step) {
            Label time = Boxes.wide(Type.SMALL_FIGURE.label(Texts.clock(at)), TICK_WIDTH);
            time.setAlignment(Pos.CENTER);
            put(time, x(ShipTime.millis((double) at)) - TICK_WIDTH / 2, AXIS_TOP + 2);
        }
    }

    /** Draws the icon for a task's outcome. A completed order gets a small diamond, as there are many. */
    private void drawMark(Debrief.Entry entry, Consumer<Debrief.Entry> chosen) {
        boolean routine = entry.done() && entry.order();
        Node sign = routine
                ? Icon.DIAMOND.node(Tone.MUTED)
                : Icon.of(entry.outcome()).node(Tone.of(entry.outcome()));
        double scale = routine ? SMALL_MARK : GAME_MARK;
        sign.setScaleX(scale);
        sign.setScaleY(scale);
        StackPane mark = new StackPane(sign);
        mark.setId("mark-" + entry.task().id());
        mark.setPrefSize(LANE, LANE);
        mark.setCursor(Cursor.HAND);
        mark.setOnMousePressed(event -> chosen.accept(entry));
        put(mark, x(entry.endedAt()) - LANE / 2, laneMiddle(entry.task().plan().station()) - LANE / 2);
    }

    private void put(Node node, double x, double y) {
        node.relocate(x, y);
        getChildren().add(node);
    }
}
