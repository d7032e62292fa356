package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Message;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.ShipPanel;
import dogwatch.stations.campaign.StatusLines;
import dogwatch.stations.campaign.VotingNote;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.ChartModel;
import dogwatch.viewmodels.campaign.Journal;
import dogwatch.viewmodels.campaign.PlannedRoute;
import dogwatch.viewmodels.campaign.Voting;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The chart as a viewscreen shows it, with the ways on and the last leg beside it. It takes no input. */
public final class ChartDisplay extends HBox {
    private final Look look;
    private final ChartModel model;
    private final ChartMap map;
    private final ShipPanel ship;
    private final VBox ways = new VBox(Boxes.GAP);
    private final StatusLines lastLeg = new StatusLines();
    private final VotingNote votingNote;

    public ChartDisplay(Look look, FrameClock clock, Campaign campaign, Node footer) {
        super(Boxes.GAP);
        this.look = look;
        model = new ChartModel(campaign);
        map = new ChartMap(look, clock, model, stop -> {});
        ship = new ShipPanel(look, Optional.empty());
        votingNote = new VotingNote(look);
        Panel next = Boxes.styled(new Panel(look.text("chart.ways_on"), ways, votingNote), "tight");
        next.setMinHeight(USE_PREF_SIZE);
        Panel past = new Panel(look.text("chart.so_far"), Boxes.growing(new FollowingScrollPane(lastLeg)));
        VBox side = new VBox(Boxes.GAP, next, Boxes.growing(Boxes.styled(past, "tight")), footer);
        getChildren().addAll(new VBox(Boxes.GAP, map, Boxes.growing(ship)), Boxes.wide(side, CampaignStyle.SIDE_WIDTH));
    }

    public void show(Campaign campaign, Voting voting) {
        model.show(campaign);
        map.show(voting, false);
        ship.show(campaign);
        votingNote.showToAll(voting);
        lastLeg.showing(Journal.lastLeg(campaign, look.texts()));
        ways.getChildren()
                .setAll(campaign.ways().stream()
                        .map(way -> row(new PlannedRoute(campaign, List.of(way))))
                        .toList());
    }

    private Node row(PlannedRoute route) {
        String key = route.attacked() ? "chart.way.caught" : "chart.way";
        String words = model.finale()
                ? look.text("chart.roads")
                : look.text(key, Message.name("lane", route.first().lane()), route.days(), route.lead());
        return Boxes.row(
                Boxes.GAP,
                look.sprite(CampaignStyle.stopIcon(route.end().kind())),
                new VBox(
                        Type.HEADING.label(look.texts().get(route.end().name())),
                        Type.NOTE.label(words, route.attacked() ? Tone.DANGER : Tone.MUTED)));
    }
}
