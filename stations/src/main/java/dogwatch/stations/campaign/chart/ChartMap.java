package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.Lane;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.stations.space.SpaceArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import dogwatch.viewmodels.campaign.ChartModel;
import dogwatch.viewmodels.campaign.PlannedRoute;
import dogwatch.viewmodels.campaign.Voting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

/** The map of the present sector, with its ways and stops, the ship and the pursuer. */
final class ChartMap extends Pane {
    private static final double NAME_BELOW = 41;
    private static final double TARGET_RADIUS = 38;
    private static final Point2D CONTRACT_MARK = new Point2D(24, -20);
    private static final Point2D ACQUAINTANCE_MARK = new Point2D(-24, -20);
    private static final double VOTES_ABOVE = 44;
    private static final double SHIP_ZOOM = 0.5;
    private static final double STERN = 38;
    private static final double PURSUER_TOP = 34;
    private static final double PURSUER_HALF_LENGTH = 46;
    private static final double LEGEND_HEIGHT = 30;
    private static final double FORECAST_TOP = 70;
    private static final double FORECAST_LABEL_ROOM = 110;
    private static final double BOB = 2.5;
    private static final double BOB_SECONDS = 4;
    private static final double PULSE_SECONDS = 1.6;
    private static final double RUNNER_SPEED = 70;
    private static final double RUNNER_RADIUS = 4;
    private static final int GLINTS = 7;
    private static final double GLINT_SECONDS = 5;

    private final Look look;
    private final ChartModel model;
    private final Consumer<Stop> clicked;
    private final double width;
    private final Pane drawn = new Pane();
    private final Group ship;
    private final ImageView jets;
    private final ImageView pursuer;
    private final ImageView reticle;
    private final Group glints = new Group();
    private final Map<WayMarks, Circle> runners = new LinkedHashMap<>();
    private double age;

    ChartMap(Look look, FrameClock clock, ChartModel model, Consumer<Stop> clicked) {
        this.look = look;
        this.model = model;
        this.clicked = clicked;
        width = CampaignStyle.mainWidth(look);
        setId("chart-map");
        LargeText.fixed(this);
        // A narrow chart is taller by the second line of its legend.
        double height = ChartLayout.HEIGHT + (width < ChartLayout.WIDTH ? Boxes.MARGIN : 0);
        setMinSize(width, height);
        setPrefSize(width, height);
        setMaxSize(width, height);
        setClip(new Rectangle(width, height));
        jets = look.sprite(SpaceArt.JETS.zoomed(SHIP_ZOOM));
        jets.relocate(-STERN - jets.getFitWidth(), -jets.getFitHeight() / 2);
        ship = new Group(jets, look.sprites().centred(SpaceArt.SHIP.zoomed(SHIP_ZOOM)));
        pursuer = look.sprites().centred(ChartLayout.art("bailiff"));
        reticle = look.sprites().centred(ChartLayout.art("reticle"));
        Random scatter = new Random(1);
        for (int index = 0; index < GLINTS; index++) {
            Point2D at = new Point2D(scatter.nextDouble(width), scatter.nextDouble(ChartLayout.HEIGHT));
            glints.getChildren().add(ChartLayout.placed(look.sprites().centred(ChartLayout.art("glint")), at));
        }
        Region border = Boxes.styled(new Region(), "map-border");
        border.setPrefSize(width, height);
        Stream.of(ship, reticle, border).forEach(node -> node.setMouseTransparent(true));
        getChildren().addAll(drawn, legend(), border);
        SteadyRate rate = SteadyRate.scenery();
        clock.animate(this, seconds -> rate.pass(seconds, this::animate));
    }

    private Node legend() {
        HBox legend = Boxes.styled(Boxes.row(Boxes.WIDE), "map-legend");
        for (Lane lane : Lane.values()) {
            legend.getChildren().add(key(WayMarks.glyph(lane), look.texts().name("lane", lane)));
        }
        legend.getChildren()
                .addAll(
                        Boxes.spring(),
                        key(ChartLayout.art("mark-contract"), look.text("chart.key.contract")),
                        key(ChartLayout.art("mark-acquaintance"), look.text("chart.key.acquaintance")));
        if (width < ChartLayout.WIDTH) {
            FlowPane lines = Boxes.styled(new FlowPane(Boxes.WIDE, 0), "map-legend");
            lines.getChildren().setAll(List.copyOf(legend.getChildren()));
            lines.setPrefSize(width, LEGEND_HEIGHT + Boxes.MARGIN);
            lines.setLayoutY(ChartLayout.HEIGHT - LEGEND_HEIGHT);
            return lines;
        }
        legend.setPrefSize(width, LEGEND_HEIGHT);
        legend.setLayoutY(ChartLayout.HEIGHT - LEGEND_HEIGHT);
        return legend;
    }

    private Node key(Art art, String words) {
        return Boxes.row(Boxes.TIGHT + 2, look.sprite(art), CampaignStyle.small(words, Tone.MUTED));
    }

    /** Draws the model. A viewscreen, where nobody selects anything, shows the routes that have votes instead. */
    void show(Voting voting, boolean selecting) {
        Sector sector = model.campaign().sector();
        Optional<PlannedRoute> route = model.route().filter(any -> selecting);
        List<Way> planned = selecting
                ? route.map(PlannedRoute::ways).orElse(List.of())
                : Lists.without(
                        model.campaign().ways(), way -> tally(voting, way.to()).isEmpty());
        List<WayMarks> ways = sector.ways().stream()
                .map(way -> WayMarks.of(look, sector, way))
                .toList();
        runners.clear();
        drawn.getChildren().setAll(look.sprite(ChartLayout.art("sector-" + Keys.of(sector.kind()))), glints);
        ways.forEach(marks -> add(marks.scenery(), model.open(marks.way())));
        drawFront();
        route.filter(any -> !model.finale()).ifPresent(this::drawForecast);
        ways.forEach(marks -> drawLine(marks, planned.contains(marks.way())));
        ways.stream()
                .filter(marks -> model.open(marks.way()))
                .forEach(marks ->
                        add(marks.tag(planned.contains(marks.way()), model.contractOn(marks.way()), !model.finale())));
        sector.stops().forEach(stop -> drawStop(stop, voting));
        add(ChartLayout.placed(ship, ChartLayout.of(look, model.campaign().stop())));
        if (selecting) {
            add(ChartLayout.placed(reticle, ChartLayout.of(look, model.selected())));
        }
        animate(0);
    }

    /** Scrolls to the selected stop, if the UI scale has put it out of view. */
    void revealSelection() {
        ZoomPane.reveal(reticle);
    }

    private void add(Node node) {
        drawn.getChildren().add(node);
    }

    private void add(Node node, boolean bright) {
        node.setOpacity(bright ? 1 : WayMarks.DIMMED);
        add(node);
    }

    private void drawLine(WayMarks marks, boolean planned) {
        if (planned) {
            Circle runner = new Circle(RUNNER_RADIUS, look.color(Tone.TEXT));
            runners.put(marks, runner);
            drawn.getChildren().addAll(marks.line("way-glow"), marks.line("way", "planned"), runner);
        } else if (model.flown(marks.way())) {
            add(marks.line("way", "flown"));
        } else {
            add(marks.line("way"), model.open(marks.way()));
        }
    }

    private void drawFront() {
        double x = ChartLayout.xOf(look, model.pursuerMile());
        Rectangle swept = Boxes.styled(new Rectangle(x, ChartLayout.HEIGHT), "swept");
        ImageView front = look.sprite(ChartLayout.art("front"));
        front.setLayoutX(x + Boxes.GAP - front.getFitWidth());
        int lead = model.campaign().position().lead();
        String distance = lead == 0 ? "chart.level" : lead > 0 ? "chart.astern" : "chart.ahead";
        VBox name = Boxes.styled(
                new VBox(
                        Type.CAPTION.label(look.text("chart.pursuer"), Tone.DANGER),
                        CampaignStyle.small(look.text(distance, Math.abs(lead)), Tone.TEXT)),
                "map-sign");
        double nameX = x + PURSUER_HALF_LENGTH + Boxes.GAP;
        boolean fits = nameX + FORECAST_LABEL_ROOM < width;
        name.relocate(fits ? nameX : x - PURSUER_HALF_LENGTH - FORECAST_LABEL_ROOM - Boxes.WIDE, Boxes.WIDE - 2);
        drawn.getChildren().addAll(swept, front, ChartLayout.placed(pursuer, new Point2D(x, PURSUER_TOP)), name);
    }

    private void drawForecast(PlannedRoute route) {
        double x = ChartLayout.xOf(look, model.pursuerMileAfter(route));
        double bottom = ChartLayout.HEIGHT - LEGEND_HEIGHT;
        Label words =
                Boxes.styled(CampaignStyle.small(look.text("chart.forecast", route.days()), Tone.DANGER), "map-sign");
        double middle = Numbers.clamp(x, FORECAST_LABEL_ROOM, width - FORECAST_LABEL_ROOM);
        add(Boxes.styled(new Line(x, FORECAST_TOP, x, bottom), "forecast"));
        add(ChartLayout.centred(words, new Point2D(middle, bottom - Boxes.WIDE + 2)));
    }

    private void drawStop(Stop stop, Voting voting) {
        ChartModel.Standing standing = model.standing(stop);
        Point2D at = ChartLayout.of(look, stop);
        boolean here = standing == ChartModel.Standing.HERE;
        boolean ahead = standing == ChartModel.Standing.NEXT || standing == ChartModel.Standing.AHEAD;
        Art icon = switch (standing) {
            case HERE -> ChartLayout.art("berth");
            case VISITED -> ChartLayout.art("visited");
            case NEXT, AHEAD, OUT_OF_REACH -> CampaignStyle.stopIcon(stop.kind());
        };
        add(ChartLayout.placed(look.sprites().centred(icon), at), standing != ChartModel.Standing.OUT_OF_REACH);
        Label name = Boxes.styled(
                Type.BODY.label(look.texts().get(stop.name()), here ? Tone.CAUTION : ahead ? Tone.TEXT : Tone.MUTED),
                "map-sign",
                here || ahead ? "stop-name" : "fine-print");
        add(ChartLayout.centred(name, at.add(0, NAME_BELOW)));
        if (model.contractAt(stop)) {
            add(ChartLayout.placed(look.sprites().centred(ChartLayout.art("mark-contract")), at.add(CONTRACT_MARK)));
        }
        if (model.acquaintanceAt(stop)) {
            add(ChartLayout.placed(
                    look.sprites().centred(ChartLayout.art("mark-acquaintance")), at.add(ACQUAINTANCE_MARK)));
        }
        tally(voting, stop.id())
                .ifPresent(words -> add(ChartLayout.centred(
                        Tone.VIOLET.on(Boxes.styled(new Label(words), "chip", "vote")), at.add(0, -VOTES_ABOVE))));
        Circle target = Boxes.styled(new Circle(at.getX(), at.getY(), TARGET_RADIUS), "stop-target");
        target.setId("stop-" + stop.id());
        target.setOnMouseClicked(event -> clicked.accept(stop));
        add(target);
    }

    private Optional<String> tally(Voting voting, String stopId) {
        return voting.tally(look.texts(), new CampaignCommand.SetCourse(stopId));
    }

    private void animate(double seconds) {
        if (!look.reducedMotion()) {
            age += seconds;
        }
        ship.setTranslateY(BOB * Math.sin(2 * Math.PI * age / BOB_SECONDS));
        pursuer.setTranslateY(BOB * Math.cos(2 * Math.PI * age / BOB_SECONDS));
        double pulse = 1 - Ease.wave(age, PULSE_SECONDS) / 2;
        jets.setOpacity(pulse);
        reticle.setOpacity(isFocused() ? pulse : 0.5);
        runners.forEach((marks, runner) -> {
            runner.setVisible(!look.reducedMotion());
            ChartLayout.placed(runner, marks.at(age * RUNNER_SPEED / marks.length() % 1, 0));
        });
        for (int index = 0; index < GLINTS; index++) {
            glints.getChildren().get(index).setOpacity(Ease.wave(age + index * PULSE_SECONDS, GLINT_SECONDS));
        }
    }
}
