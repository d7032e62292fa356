package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.CampaignText;
import dogwatch.viewmodels.campaign.ChartModel;
import dogwatch.viewmodels.campaign.PlannedRoute;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The ways from the ship's stop, a row each, so that they can be compared at a glance. */
final class WaysTable extends VBox {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final double DAYS_WIDTH = 40;
    private static final double FIGURE_WIDTH = 64;

    WaysTable(Look look, ChartModel model, Consumer<Stop> clicked) {
        super(2);
        getChildren().add(Type.CAPTION.label(look.text("chart.ways_on")));
        for (Way way : model.campaign().ways()) {
            PlannedRoute route = new PlannedRoute(model.campaign(), List.of(way));
            String lead = look.text(route.attacked() ? "chart.figure.caught" : "chart.compare.lead", route.lead());
            HBox row = Boxes.row(
                    Boxes.GAP,
                    look.sprite(WayMarks.glyph(way.lane())),
                    Boxes.growing(Boxes.styled(
                            Type.BODY.label(look.texts().get(route.end().name())), "card-note")),
                    figure(look.text("chart.days", way.days()), Tone.TEXT, DAYS_WIDTH),
                    figure(look.text("cr", route.cost()), Tone.YELLOW, FIGURE_WIDTH),
                    figure(lead, CampaignText.toneOfLead(route.lead()), FIGURE_WIDTH));
            row.pseudoClassStateChanged(
                    CHOSEN,
                    model.route().filter(shown -> shown.first().equals(way)).isPresent());
            row.setOnMouseClicked(event -> clicked.accept(route.end()));
            getChildren().add(Boxes.styled(row, "way-row"));
        }
    }

    private static Label figure(String words, Tone tone, double width) {
        Label figure = Boxes.wide(Type.SMALL_FIGURE.label(words, tone), width);
        figure.setAlignment(Pos.CENTER_RIGHT);
        return figure;
    }
}
