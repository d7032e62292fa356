package dogwatch.stations.watch;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A scenario's objectives, each marked as open, met or missed. */
public final class ObjectiveList extends VBox {
    private static final double SIGN_WIDTH = 22;

    public ObjectiveList(Look shared, ShipState ship) {
        super(Boxes.GAP);
        Texts texts = shared.texts().withBundleOf(ObjectiveList.class);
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
                            Type.BODY.paragraph(words(objective, ship, texts))));
        }
    }

    /** Returns an objective's title, with the current reading while the objective is still open. */
    static String words(Objective objective, ShipState ship, Texts texts) {
        String title = objective.optional() ? texts.get("objective.optional", objective.title()) : objective.title();
        if (objective.conditions().size() > 1 || ship.progress().of(objective).isPresent() || ship.now() == 0) {
            return title;
        } else if (objective.conditions().get(0) instanceof Condition.OfShip of && of.gauge() != Gauge.TIME) {
            return texts.get("objective.now", title, (long) ship.gauge(of.gauge()));
        }
        return objective.conditions().get(0) instanceof Condition.OfSystem of
                ? texts.get("objective.now", title, Math.round(Conditions.reading(of, ship)))
                : title;
    }
}
