package dogwatch.stations.kit;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.CircuitSetting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A limit that an open order sets on a reading.
 *
 * @param floor whether the reading must be at least the value, rather than at most
 */
public record OrderLimit(double value, boolean floor, boolean met) {
    /** Returns the limits on one measure of a system. An order for output counts as a limit on power. */
    public static List<OrderLimit> on(ShipState ship, SystemId system, Condition.Measure measure) {
        List<OrderLimit> all = new ArrayList<>();
        for (Condition goal : ship.orderGoals()) {
            if (goal instanceof Condition.OfSystem of && of.system() == system && of.measure() == measure) {
                all.addAll(limits(of.atLeast(), of.atMost(), Math.rint(Conditions.reading(of, ship))));
            } else if (goal instanceof Condition.OfSystem of
                    && of.system() == system
                    && of.measure() == Condition.Measure.OUTPUT
                    && measure == Condition.Measure.POWER) {
                for (OrderLimit limit : limits(of.atLeast(), of.atMost(), Math.rint(Conditions.reading(of, ship)))) {
                    double power = limit.floor() ? Conditions.leastPower(of, ship) : Conditions.mostPower(of, ship);
                    // A mark at the end of the fader would only tempt the player to overheat the circuit.
                    if (power <= CircuitSetting.MOST_POWER) {
                        all.add(new OrderLimit(power, limit.floor(), limit.met()));
                    }
                }
            }
        }
        return strictest(all);
    }

    public static List<OrderLimit> on(ShipState ship, Gauge gauge) {
        List<OrderLimit> all = new ArrayList<>();
        for (Condition goal : ship.orderGoals()) {
            if (goal instanceof Condition.OfShip of && of.gauge() == gauge) {
                all.addAll(limits(of.atLeast(), of.atMost(), ship.gauge(gauge)));
            }
        }
        return strictest(all);
    }

    private static List<OrderLimit> limits(double atLeast, double atMost, double now) {
        List<OrderLimit> limits = new ArrayList<>();
        if (atLeast > 0) {
            limits.add(new OrderLimit(atLeast, true, now >= atLeast));
        }
        if (atMost < Condition.NO_LIMIT) {
            limits.add(new OrderLimit(atMost, false, now <= atMost));
        }
        return limits;
    }

    /** Returns the highest floor and the lowest ceiling. */
    private static List<OrderLimit> strictest(List<OrderLimit> all) {
        Comparator<OrderLimit> byValue = Comparator.comparingDouble(OrderLimit::value);
        return Stream.concat(
                        all.stream().filter(OrderLimit::floor).max(byValue).stream(),
                        all.stream().filter(target -> !target.floor()).min(byValue).stream())
                .toList();
    }
}
