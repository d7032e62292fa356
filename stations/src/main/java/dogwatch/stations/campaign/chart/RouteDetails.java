package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.rules.SectorDangers;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Lane;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.StatusLines;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.CampaignText;
import dogwatch.viewmodels.campaign.ChartModel;
import dogwatch.viewmodels.campaign.Journal;
import dogwatch.viewmodels.campaign.PlannedRoute;
import dogwatch.viewmodels.campaign.RouteAdvice;
import dogwatch.viewmodels.campaign.StatusLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What the side panel says of the selected stop, and of the route to it. */
final class RouteDetails extends VBox {
    private static final double SECONDS_A_MINUTE = 60;

    private final Look look;
    private final VBox head = new VBox(Boxes.GAP);
    private final StatusLines advice = new StatusLines();
    private final VBox tables = new VBox(Boxes.WIDE);
    private final Consumer<Stop> clicked;
    private final ScrollPane reading;

    RouteDetails(Look look, Consumer<Stop> clicked) {
        super(Boxes.GAP + Boxes.TIGHT);
        this.look = look;
        this.clicked = clicked;
        setId("route-details");
        head.setMinHeight(USE_PREF_SIZE);
        reading = ReadingPane.of(new VBox(Boxes.WIDE, advice, tables), look.text("chart.advice"));
        getChildren().addAll(head, Boxes.growing(reading));
    }

    void show(ChartModel model) {
        Stop stop = model.selected();
        Optional<PlannedRoute> route = model.route();
        String kind = look.texts().name("stop", stop.kind());
        String standing = route.filter(each -> !each.next())
                .map(each -> look.text("chart.legs_away", each.ways().size()))
                .orElseGet(() -> look.texts().name("chart.standing", model.standing(stop)));
        head.getChildren()
                .setAll(Boxes.row(
                        Boxes.GAP,
                        look.sprite(CampaignStyle.stopIcon(stop.kind())),
                        new VBox(
                                Boxes.styled(Type.HEADING.label(look.texts().get(stop.name())), "place-name"),
                                Type.NOTE.label(look.text("chart.kind", kind, standing)))));
        route.ifPresent(each -> head.getChildren().addAll(lane(each, model.finale()), figures(each, model.finale())));
        advice.showing(route.map(each -> RouteAdvice.on(each, look.texts())).orElseGet(() -> withoutARoute(model)));
        tables.getChildren().clear();
        route.filter(each -> !each.wornSystems().isEmpty())
                .ifPresent(each -> tables.getChildren().add(new WearBars(look, each)));
        if (model.campaign().ways().size() > 1) {
            tables.getChildren().add(new WaysTable(look, model, clicked));
        }
        reading.setVvalue(0);
    }

    private List<StatusLine> withoutARoute(ChartModel model) {
        if (model.standing(model.selected()) != ChartModel.Standing.HERE) {
            return List.of(
                    new StatusLine(StatusLine.Level.PLAIN, RouteAdvice.offerOf(model.selected(), look.texts())),
                    new StatusLine(StatusLine.Level.PLAIN, look.text("chart.no_way_back")));
        }
        String dangers = SectorDangers.incidentsOf(model.campaign().sector().kind()).stream()
                .map(type -> look.texts().name("incident.type", type))
                .collect(Collectors.joining(", "));
        return Lists.plus(
                Journal.lastLeg(model.campaign(), look.texts()),
                new StatusLine(StatusLine.Level.PLAIN, look.text("chart.dangers", dangers)));
    }

    private Node lane(PlannedRoute route, boolean finale) {
        Lane lane = route.last().lane();
        String name = finale ? look.text("chart.roads") : look.texts().name("lane", lane);
        VBox words = Boxes.styled(
                new VBox(
                        2,
                        Boxes.row(
                                Boxes.GAP,
                                look.sprite(WayMarks.glyph(lane)),
                                Boxes.styled(
                                        Type.BODY.label(route.next() ? name : look.text("chart.last_leg", name)),
                                        "card-title")),
                        Boxes.styled(
                                Type.BODY.paragraph(
                                        finale
                                                ? look.text("chart.roads.effect")
                                                : look.texts().name("lane.effect", lane)),
                                "card-note")),
                "lane-words");
        words.setAlignment(Pos.CENTER_LEFT);
        StackPane strip =
                new StackPane(look.sprite(ChartLayout.art("lane-" + (finale ? "roads" : Keys.of(lane)))), words);
        strip.setAlignment(LargeText.on(look) ? Pos.CENTER_LEFT : Pos.CENTER);
        return strip;
    }

    private Node figures(PlannedRoute route, boolean finale) {
        Node minutes = CampaignStyle.figure(
                look.text("chart.figure.watch"),
                look.text("minutes", Math.round(route.seconds() / SECONDS_A_MINUTE)),
                Tone.TEXT);
        if (finale) {
            return minutes;
        }
        String lead = route.lead() < 0 ? look.text("chart.figure.caught") : look.text("days", route.lead());
        return Boxes.row(
                0,
                CampaignStyle.figure(look.text("chart.figure.days"), look.text("days", route.days()), Tone.TEXT),
                Boxes.spring(),
                minutes,
                Boxes.spring(),
                CampaignStyle.figure(look.text("chart.figure.cost"), look.text("cr", route.cost()), Tone.YELLOW),
                Boxes.spring(),
                CampaignStyle.figure(look.text("chart.figure.lead"), lead, CampaignText.toneOfLead(route.lead())));
    }
}
