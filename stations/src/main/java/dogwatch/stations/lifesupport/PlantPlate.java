package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polyline;

/** The plate for ship-wide readings: the air reserve and its trend, the plant's output, foam and the hull. */
final class PlantPlate {
    private static final double CHART_WIDTH = 212;
    private static final double CHART_HEIGHT = 46;
    private static final double METER_WIDTH = 72;
    private static final double METER_HEIGHT = 10;
    private static final int SEGMENTS = 10;

    final Panel plate;

    private final Look look;
    private final ReserveTrend trend = new ReserveTrend();
    private final Label reserve = Type.FIGURE.label("", Tone.INFO);
    private final Label heading = PlateParts.small("", Tone.MUTED);
    private final Polyline curve = new Polyline();
    private final Label output = PlateParts.small("", Tone.GOOD);
    private final Label sum = PlateParts.small("", Tone.MUTED);
    private final Label foam = PlateParts.small("", Tone.TEXT);
    private final Label hull = PlateParts.small("", Tone.GOOD);
    private final Meter hullMeter = new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT);
    private final Label wanted = PlateParts.small("", OrderTag.OPEN);

    PlantPlate(Look look) {
        this.look = look;
        curve.setStroke(look.color(Tone.INFO));
        curve.setStrokeWidth(2);
        Pane chart = Boxes.styled(new Pane(curve), "chart-well");
        chart.setMinSize(CHART_WIDTH, CHART_HEIGHT);
        chart.setMaxSize(CHART_WIDTH, CHART_HEIGHT);
        wanted.setGraphic(PlateParts.sign(look, "wanted", OrderTag.OPEN));
        plate = CompactPlates.compact(
                Boxes.row(Boxes.GAP, Type.CAPTION.label(look.text("gauge.reserve")), Boxes.spring(), reserve),
                chart,
                heading,
                wanted,
                Boxes.spring(),
                line("plant.output", output),
                sum,
                line("plant.foam", foam),
                line("system.hull", hullMeter, hull));
        plate.setId("plant-plate");
    }

    private Node line(String captionKey, Node... figures) {
        HBox line = Boxes.row(Boxes.GAP, PlateParts.small(look.text(captionKey), Tone.TEXT), Boxes.spring());
        line.getChildren().addAll(figures);
        return line;
    }

    void show(ShipState ship) {
        Interior interior = ship.interior();
        Tone.ofHealth(interior.reserve()).on(reserve).setText(look.text("percent", Math.round(interior.reserve())));
        if (trend.note(ship.now(), interior.reserve())) {
            drawTrend(ship.now());
        }
        Optional<Condition.OfShip> goal = Stream.of(Gauge.RESERVE, Gauge.AIR, Gauge.CREW)
                .flatMap(gauge -> OrderedRooms.of(gauge, ship).stream())
                .findFirst();
        Boxes.show(wanted, goal.isPresent());
        Boxes.show(sum, goal.isEmpty());
        goal.ifPresent(one -> wanted.setText(look.text(
                one.atLeast() > 0 ? "plant.at_least" : "plant.at_most",
                look.texts().name("gauge", one.gauge()),
                Math.round(one.atLeast() > 0 ? one.atLeast() : one.atMost()))));
        long made = Texts.percent(ship.output(SystemId.LIFE_SUPPORT));
        Tone.ofHealth((double) made).on(output).setText(look.text("percent", made));
        sum.setText(look.text(
                "plant.sum",
                Math.round(ship.power().circuit(SystemId.LIFE_SUPPORT).delivered()),
                Texts.percent(ship.healthFraction(SystemId.LIFE_SUPPORT))));
        int charges = (int) interior.foam();
        foam.setText(look.text(
                charges < Interior.MOST_FOAM ? "plant.foam.making" : "plant.foam.full",
                charges,
                Interior.MOST_FOAM,
                (int) (Gauge.FULL * (interior.foam() - charges))));
        double health = ship.system(SystemId.HULL).value();
        Tone.ofHealth(health).on(hullMeter).showing(health / SystemState.FULL);
        Tone.ofHealth(health).on(hull).setText(Long.toString(Math.round(health)));
    }

    private void drawTrend(long now) {
        List<Double> points = new ArrayList<>();
        for (ReserveTrend.Sample sample : trend.samples()) {
            points.add(CHART_WIDTH * (1 - (double) (now - sample.at()) / ReserveTrend.SPAN_MILLIS));
            points.add(Numbers.lerp(CHART_HEIGHT - 2, 2, sample.reserve() / Gauge.FULL));
        }
        curve.getPoints().setAll(points);
        PlateParts.say(heading, trend.heading(look.texts()));
    }
}
