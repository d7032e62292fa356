package dogwatch.sim.crew;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.outcomes.Scoring;

/**
 * What the AI crew think a ship is worth, in points of score. Besides what scores at the end, it counts what helps the
 * ship to get there, and counts that for more the longer the watch has to run and the less of it there is.
 */
final class ShipAppraisal {
    /** With at least this many seconds left, what helps the ship later has its full value. */
    private static final double HORIZON_SECONDS = 500;

    /** How much more each further point of lost health costs than the one before it. */
    private static final double DEEPENING = 0.04;

    private static final double SPARE_PART = 150;
    private static final double COOLANT_UNIT = 2;
    private static final double LOW_MORALE = 20;

    /** What a kilometre is worth to a ship that has an objective to reach, and is just on the pace for it. */
    private static final double URGENT_KILOMETRE = 10;

    private ShipAppraisal() {}

    static double of(ShipState ship) {
        double future = future(ship);
        Supplies supplies = ship.supplies();
        double worth = supplies.pay()
                + ship.progress().damage() * Scoring.FOR_A_POINT_OF_DAMAGE
                + supplies.morale() * Scoring.FOR_A_POINT_OF_MORALE
                - future * LOW_MORALE * Math.max(0, Supplies.LOW_MORALE - supplies.morale())
                + supplies.allParts() * Scoring.FOR_A_PART
                + future * SPARE_PART * Math.sqrt(supplies.allParts());
        for (SystemState system : ship.systems()) {
            double working = ship.interior().halves(system.id()) ? system.value() / 2 : system.value();
            double missing = SystemState.FULL - working;
            // The hull matters to the last second, since the watch is lost with it.
            double weight = importance(system.id()) * (system.id() == SystemId.HULL ? (1 + future) / 2 : future);
            worth += system.value() - weight * (missing + DEEPENING * missing * missing);
        }
        return worth
                - future * squared(Gauge.FULL - ship.gauge(Gauge.RESERVE)) / 40
                - future * squared(Gauge.FULL - ship.gauge(Gauge.BATTERY)) / 200
                - future * squared(ship.gauge(Gauge.ATTENTION)) / 25
                - future
                        * COOLANT_UNIT
                        * squared(Power.COOLANT_UNITS - ship.power().coolantUnits());
    }

    /** Returns how much weight the rest of the watch has: 1 early on, and falling to 0 at the end unless another leg follows. */
    static double future(ShipState ship) {
        return ship.scenario().script().carriesOn() ? 1 : Numbers.clamp(secondsLeft(ship) / HORIZON_SECONDS, 0, 1);
    }

    static double importance(SystemId system) {
        return switch (system) {
            case HULL -> 3;
            case REACTOR, ENGINES, SHIELDS -> 1.2;
            case POWER_GRID, SENSORS, LIFE_SUPPORT -> 1;
            case COOLANT, COMMS -> 0.5;
        };
    }

    /** Returns what one more kilometre of the voyage is worth. */
    static double kilometre(ShipState ship) {
        double worth = ship.scenario().script().course().placed() ? 1 : 0;
        for (Objective objective : ship.objectives()) {
            for (Condition goal : objective.conditions()) {
                if (goal instanceof Condition.OfShip aim && aim.gauge() == Gauge.DISTANCE && !ship.meets(aim)) {
                    double pace = (aim.atLeast() - ship.progress().distance()) / Math.max(1, secondsLeft(ship));
                    worth = Math.max(worth, URGENT_KILOMETRE * Numbers.clamp(pace, 0.8, 1.5));
                }
            }
        }
        return worth;
    }

    private static double secondsLeft(ShipState ship) {
        return ship.scenario().duration() - ShipTime.exactSeconds(ship.now());
    }

    private static double squared(double value) {
        return value * value;
    }
}
