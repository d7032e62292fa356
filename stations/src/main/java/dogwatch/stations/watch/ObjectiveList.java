package dogwatch.stations.watch;

import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.watch.BannerText;
import dogwatch.viewmodels.watch.ObjectiveText;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A scenario's objectives, each marked as open, met or missed. */
public final class ObjectiveList extends VBox {
    private static final double SIGN_WIDTH = 22;

    public ObjectiveList(Look shared, ShipState ship) {
        super(Boxes.GAP);
        Texts texts = shared.texts().withBundleOf(BannerText.class);
        setId("objectives");
        for (Objective objective : ship.objectives()) {
            Node sign = ship.progress()
                    .of(objective)
                    .map(settled -> settled.met() ? Icon.TICK.node(Tone.GOOD) : Icon.CROSS.node(Tone.DANGER))
                    .orElse(Icon.DIAMOND.node(Tone.MUTED));
            getChildren()
                    .add(Boxes.row(
                            Boxes.GAP,
                            Boxes.wide(new StackPane(sign), SIGN_WIDTH),
                            Type.BODY.paragraph(ObjectiveText.of(objective, ship, texts))));
        }
    }
}
