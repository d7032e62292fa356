package dogwatch.viewmodels.watch;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.text.Texts;

/** The words for a scenario's objectives. The texts must include this package's bundle. */
public final class ObjectiveText {
    private ObjectiveText() {}

    /** Returns an objective's title, with the current reading while the objective is still open. */
    public static String of(Objective objective, ShipState ship, Texts texts) {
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
