package dogwatch.stations.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.scenario.StopKind;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.Journal;
import dogwatch.viewmodels.campaign.StatusLine;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The cards that are shown over a campaign's screens: its opening, an arrival, the journal and a warning. */
public final class CampaignPrompts {
    private static final double WIDTH = 820;
    private static final double OPENING_WIDTH = 1020;
    private static final double JOURNAL_HEIGHT = 520;
    private static final double RULE_WIDTH = 304;

    private final Look look;

    public CampaignPrompts(Look shared) {
        look = CampaignStyle.look(shared);
    }

    public Prompt opening(Campaign campaign, Button... choices) {
        FlowPane rules = new FlowPane(
                Boxes.MARGIN,
                Boxes.GAP,
                rule("goal", campaign.chart().size() - 1),
                rule("chase", campaign.position().lead()),
                rule(campaign.difficulty() == WatchDifficulty.HARD ? "ship_hard" : "ship", 0));
        VBox body = new VBox(
                Boxes.WIDE,
                look.sprite(CampaignStyle.icon("opening").zoomed(1 / look.zoom())),
                Type.BODY.paragraph(look.text("opening.story")),
                rules);
        Prompt prompt = prompt("campaign-opening", campaign.name(), look.text("opening.title"), body, choices);
        prompt.setMaxWidth(OPENING_WIDTH);
        return prompt;
    }

    private Node rule(String key, int figure) {
        return Boxes.wide(
                new VBox(
                        Boxes.TIGHT,
                        Type.CAPTION.label(look.text("opening." + key), Tone.CAUTION),
                        Type.BODY.paragraph(look.text("opening." + key + ".text", figure))),
                RULE_WIDTH);
    }

    /** The picture is left out in large text, where the words need the room. */
    public Prompt arrival(Campaign campaign, Node picture, Button... choices) {
        Boxes.show(picture, !LargeText.on(look));
        VBox body = new VBox(Boxes.WIDE, picture, new StatusLines().showing(Journal.lastLeg(campaign, look.texts())));
        if (campaign.stop().kind() == StopKind.PORT) {
            body.getChildren()
                    .add(Type.BODY.paragraph(
                            look.texts().name("arrival.ahead", campaign.sector().kind()), Tone.INFO));
        }
        return prompt(
                "campaign-arrival",
                look.text("arrival.caption", campaign.position().day()),
                look.texts().get(campaign.stop().name()),
                body,
                choices);
    }

    /** Returns the journal. Its text has the id "journal-pages", and scrolls when it has the focus. */
    public Prompt journal(Campaign campaign, Button close) {
        VBox pages = new VBox(Boxes.GAP);
        for (Journal.Chapter chapter : Journal.chapters(campaign, look.texts())) {
            String heading =
                    look.text(chapter.leg() == 0 ? "journal.start" : "journal.leg", chapter.leg(), chapter.day());
            pages.getChildren()
                    .addAll(
                            Type.CAPTION.label(heading, Tone.CAUTION),
                            Boxes.styled(new StatusLines().showing(chapter.lines()), "ruled"));
        }
        pages.setPadding(new Insets(Boxes.GAP));
        ScrollPane reading = ReadingPane.of(pages, look.text("button.journal"));
        reading.setId("journal-pages");
        reading.setPrefViewportHeight(JOURNAL_HEIGHT / look.zoom());
        return prompt("campaign-journal", campaign.name(), look.text("button.journal"), reading, close);
    }

    public Prompt warning(String question, List<StatusLine> reasons, Button... choices) {
        return prompt(
                "campaign-warning",
                look.text("warning.caption"),
                question,
                new StatusLines().showing(reasons),
                choices);
    }

    private Prompt prompt(String id, String caption, String title, Node body, Button... choices) {
        Prompt prompt = CampaignStyle.styled(new Prompt(caption, title, "", choices).with(body));
        prompt.setId(id);
        prompt.setMaxWidth(WIDTH);
        return prompt;
    }
}
