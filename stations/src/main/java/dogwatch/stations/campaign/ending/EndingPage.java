package dogwatch.stations.campaign.ending;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.SystemId;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.StatusLines;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.HealthGauge;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.EndingModel;
import dogwatch.viewmodels.campaign.Journal;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Tells how a campaign ended, with the crew's own history and the voyage's figures, or what going back restores. */
public final class EndingPage extends VBox {
    private static final double STORY_WIDTH = 560;
    private static final double GAUGE_WIDTH = 96;

    private final Look look;
    private final EndingModel model;

    /** The footer stands under the last column. It holds the buttons, if the page has any. */
    public EndingPage(Look look, FrameClock clock, Campaign campaign, Node footer) {
        super(Boxes.GAP);
        this.look = look;
        model = new EndingModel(campaign, look.texts());
        Tone tone = switch (model.picture()) {
            case "assize" -> Tone.YELLOW;
            case "broadcast" -> Tone.INFO;
            case "settled" -> Tone.GOOD;
            case "ashes" -> Tone.EMBER;
            default -> Tone.DANGER;
        };
        VBox story = new VBox(Boxes.WIDE, Boxes.styled(Type.BODY.paragraph(model.story()), "ending-story"));
        if (campaign.stage() == Campaign.Stage.LOST) {
            story.getChildren().add(Type.BODY.paragraph(look.text("end.for_good"), Tone.DANGER));
        }
        if (model.picture().equals("wreck")) {
            story.getChildren()
                    .addAll(
                            Type.CAPTION.label(look.text("end.damage")),
                            damage(),
                            Type.NOTE.paragraph(look.text("end.advice")));
        }
        Panel last = campaign.stage() == Campaign.Stage.WRECKED
                ? panel("end.back", new StatusLines().showing(model.goingBack()))
                : panel("end.figures", figures());
        last.getChildren().add(footer);
        HBox columns = Boxes.columns(
                Boxes.GAP,
                Boxes.wide(panel("end.story", story), STORY_WIDTH),
                Boxes.growing(panel("end.history", history())),
                Boxes.wide(last, CampaignStyle.SIDE_WIDTH));
        getChildren().addAll(new EndingPicture(look, clock, model, tone), tone.on(Boxes.growing(columns)));
    }

    private Panel panel(String key, Region content) {
        ScrollPane reading = Boxes.growing(ReadingPane.of(content, look.text(key)));
        reading.setPrefViewportWidth(0);
        reading.setId(key.replace('.', '-'));
        return new Panel(look.text(key), reading);
    }

    private Node damage() {
        FlowPane systems = Boxes.flow(Boxes.WIDE);
        for (SystemId system : SystemId.values()) {
            HealthGauge gauge = new HealthGauge(GAUGE_WIDTH);
            gauge.show(model.campaign().ship().health(system));
            systems.getChildren()
                    .add(Boxes.row(
                            0, Boxes.wide(Type.NOTE.label(look.texts().name("system", system)), GAUGE_WIDTH), gauge));
        }
        return systems;
    }

    private Region history() {
        VBox groups = new VBox(Boxes.GAP);
        Journal.memories(model.campaign(), look.texts())
                .forEach(lines -> groups.getChildren().add(Boxes.styled(new StatusLines().showing(lines), "ruled")));
        if (groups.getChildren().isEmpty()) {
            groups.getChildren().add(Type.NOTE.paragraph(look.text("end.no_history")));
        }
        return groups;
    }

    private Region figures() {
        VBox rows = new VBox(Boxes.GAP);
        for (EndingModel.Figure figure : model.figures()) {
            rows.getChildren()
                    .add(Boxes.row(
                            Boxes.GAP,
                            Type.NOTE.label(figure.name()),
                            Boxes.spring(),
                            Type.FIGURE.label(figure.value())));
        }
        return rows;
    }
}
