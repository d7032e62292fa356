package dogwatch.stations.campaign.port;

import dogwatch.sim.campaign.rules.DockRules;
import dogwatch.sim.contract.Numbers;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The yard's days as a row of bars, with the work that is done and the work that a deal would add. */
final class YardMeter extends HBox {
    private static final int DAYS_IN_VIEW = 3;
    private static final double BAR_WIDTH = 128;
    private static final double BAR_HEIGHT = 20;
    private static final double PLANNED_INSET = 5;

    private final Look look;

    YardMeter(Look look) {
        super(Boxes.TIGHT + 2);
        this.look = look;
        setId("yard-meter");
    }

    void show(int done, int planned) {
        int today = DockRules.daysFor(done);
        getChildren().clear();
        for (int day = today; day < today + DAYS_IN_VIEW; day++) {
            int before = day * DockRules.WORK_A_DAY;
            double filled = widthOf(done - before);
            double added = widthOf(done + planned - before) - filled;
            boolean costs = day > today;
            Rectangle track = Boxes.styled(new Rectangle(BAR_WIDTH, BAR_HEIGHT), "yard-track");
            Rectangle work = new Rectangle(filled, BAR_HEIGHT, look.color(Tone.INFO));
            // The planned work is a thinner bar, so that it does not differ by colour alone.
            Rectangle plan = new Rectangle(filled, PLANNED_INSET, added, BAR_HEIGHT - 2 * PLANNED_INSET);
            plan.setFill(look.color(costs ? Tone.DANGER : Tone.TEXT));
            String words = costs
                    ? look.text("yard.meter.costs", day - today)
                    : look.text(day == 0 ? "yard.meter.free" : "yard.meter.spent");
            Tone tone = costs && added > 0 ? Tone.DANGER : Tone.MUTED;
            getChildren().add(new VBox(2, new Pane(track, work, plan), CampaignStyle.small(words, tone)));
        }
    }

    private static double widthOf(int work) {
        return BAR_WIDTH * Numbers.clamp(work / (double) DockRules.WORK_A_DAY, 0, 1);
    }
}
