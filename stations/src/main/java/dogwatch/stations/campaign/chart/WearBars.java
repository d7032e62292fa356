package dogwatch.stations.campaign.chart;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.PlannedRoute;
import javafx.scene.Group;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A bar for each system that a route wears, with the health that it keeps and the part that it loses. */
final class WearBars extends VBox {
    private static final double NAME_WIDTH = 104;
    private static final double BAR_WIDTH = 132;
    private static final double BAR_HEIGHT = 12;
    private static final double LOSS_INSET = 4;

    WearBars(Look look, PlannedRoute route) {
        super(Boxes.TIGHT);
        setId("wear");
        getChildren().add(Type.CAPTION.label(look.text("chart.wear")));
        for (SystemId system : route.wornSystems()) {
            double before = route.campaign().ship().health(system);
            int after = route.healthAfter(system);
            Rectangle track = Boxes.styled(new Rectangle(BAR_WIDTH, BAR_HEIGHT), "yard-track");
            Rectangle kept = new Rectangle(widthOf(after), BAR_HEIGHT, look.color(Tone.ofHealth(after)));
            Rectangle lost =
                    new Rectangle(widthOf(after), LOSS_INSET, widthOf(before - after), BAR_HEIGHT - 2 * LOSS_INSET);
            lost.setFill(look.color(Tone.DANGER));
            getChildren()
                    .add(Boxes.row(
                            Boxes.GAP,
                            Boxes.wide(
                                    Boxes.styled(Type.BODY.label(look.texts().name("system", system)), "card-note"),
                                    NAME_WIDTH),
                            new Group(track, kept, lost),
                            Boxes.spring(),
                            Type.SMALL_FIGURE.label(
                                    look.text("chart.wear.figures", route.wearOn(system), after), Tone.TEXT)));
        }
    }

    private static double widthOf(double health) {
        return BAR_WIDTH * Math.max(0, health) / SystemState.FULL;
    }
}
