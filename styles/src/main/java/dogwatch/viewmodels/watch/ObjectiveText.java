package dogwatch.viewmodels.watch;

import dogwatch.sim.campaign.rules.LegSchedule;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.styles.text.Texts;

/** The words for a scenario's objectives. The texts must include this package's bundle. */
public final class ObjectiveText {
    private ObjectiveText() {}

    /** Returns an objective's title, with the current reading while the objective is still open. */
    public static String of(Objective objective, ShipState ship, Texts texts) {
        LegPlan leg = ship.scenario().script().leg();
        if (leg != null && isSchedule(objective)) {
            return schedule(LegSchedule.of(ship.scenario().duration(), leg.lane()), ship, texts);
        }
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

    /** Whether the objective is the distance that a campaign's leg must cover. */
    static boolean isSchedule(Objective objective) {
        return objective.id().equals(LegSchedule.OBJECTIVE_ID);
    }

    /** Says when the ship will arrive if it keeps its speed, or when it did, so that nobody has to work that out. */
    private static String schedule(LegSchedule schedule, ShipState ship, Texts texts) {
        double flown = ship.progress().distance();
        if (ship.now() == 0 || (!ship.running() && !ship.won())) {
            return texts.get("schedule.terms", schedule.onTime(), schedule.early());
        }
        double secondsLeft =
                ship.running() ? Math.max(0, ship.scenario().duration() - ShipTime.exactSeconds(ship.now())) : 0;
        int late = schedule.daysLate(flown
                + secondsLeft * ShipTravel.headway(ship) * ship.course().lane().pace());
        String verdict = late > 0 ? "late" : late == 0 ? "on_time" : "early";
        return texts.get(
                (ship.running() ? "schedule.heading." : "schedule.arrived.") + verdict,
                (long) flown,
                schedule.onTime(),
                schedule.early(),
                late);
    }
}
