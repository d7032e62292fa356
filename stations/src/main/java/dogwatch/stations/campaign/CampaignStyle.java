package dogwatch.stations.campaign;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.StopKind;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.files.Resources;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.Voting;
import javafx.geometry.Insets;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The words, the style sheet and the measures that the campaign's screens share. */
public final class CampaignStyle {
    public static final double MAIN_WIDTH = 1136;
    public static final double MAIN_HEIGHT = 560;
    public static final double SIDE_WIDTH = 424;

    private CampaignStyle() {}

    public static Look look(Look shared) {
        return shared.withTextsOf(Voting.class);
    }

    public static <P extends Parent> P styled(P root) {
        root.getStylesheets()
                .add(Resources.find(CampaignStyle.class, "campaign.css").toExternalForm());
        return root;
    }

    /** Gives a screen's body its margins, and keeps it from stretching in a window of another shape. */
    public static <R extends Region> R body(R body) {
        body.setPadding(new Insets(Boxes.WIDE - Boxes.TIGHT, Boxes.WIDE, Boxes.WIDE - Boxes.TIGHT, Boxes.WIDE));
        body.setMaxSize(ScaledRoot.WIDTH, ScaledRoot.HEIGHT);
        body.setMinHeight(0);
        return body;
    }

    /** Returns the width of the chart, which in large text is what the screen has. */
    public static double mainWidth(Look look) {
        return LargeText.fit(look, MAIN_WIDTH, 0);
    }

    public static Label small(String text, Tone tone) {
        return Boxes.styled(Type.BODY.label(text, tone), "fine-print");
    }

    /** Returns a figure under its caption. */
    public static VBox figure(String caption, String value, Tone tone) {
        return Boxes.unsqueezed(new VBox(Type.CAPTION.label(caption), Type.FIGURE.label(value, tone)));
    }

    public static Art stopIcon(StopKind kind) {
        return Art.of(CampaignStyle.class, "stop-" + Keys.of(kind));
    }

    public static Art icon(String name) {
        return Art.of(CampaignStyle.class, name);
    }
}
