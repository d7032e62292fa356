package dogwatch.sim.crew;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.sim.ship.rules.power.Heat;
import dogwatch.sim.ship.rules.power.PowerRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans the settings of the engineering panel for the AI crew. */
final class PowerPlanner {
    private static final int LEAST_USEFUL = 30;
    private static final double TOO_HOT = 85;
    private static final double HOT = 40;
    private static final double BATTERY_KEPT = 20;
    private static final double CHARGING_MARGIN = 60;

    /** The engines run this much harder than an even pace needs, to allow for future damage and orders. */
    private static final double PACE_MARGIN = 1.2;

    private static final int MOST_CRUISING_POWER = 170;

    /** The order in which systems lose power when there is not enough, and the level that each is cut to. */
    private static final List<CircuitSetting> SHEDDING = List.of(
            floor(SystemId.COMMS, 0),
            floor(SystemId.SHIELDS, 30),
            floor(SystemId.ENGINES, 30),
            floor(SystemId.LIFE_SUPPORT, 60),
            floor(SystemId.SENSORS, 70),
            floor(SystemId.SHIELDS, 0),
            floor(SystemId.ENGINES, 0),
            floor(SystemId.LIFE_SUPPORT, 30),
            floor(SystemId.SENSORS, 30));

    private final ShipState ship;
    private final List<Condition> wanted;
    private final List<CircuitSetting> board;
    private final Set<SystemId> ordered = EnumSet.noneOf(SystemId.class);
    private final Set<SystemId> toCool = EnumSet.noneOf(SystemId.class);
    private boolean racing;

    private PowerPlanner(BotView view) {
        ship = view.ship();
        // Ignore an order that is judged at expiry until it is due soon, since bracing early would only make heat.
        wanted = view.wanted(
                task -> task.plan().order().filter(Order::judgedAtExpiry).isEmpty() || BotView.dueSoon(ship, task));
        board = new ArrayList<>(ship.habits().board().stream().map(this::usual).toList());
    }

    static List<CircuitSetting> of(BotView view) {
        PowerPlanner plan = new PowerPlanner(view);
        BotView.only(Condition.OfShip.class, view.objectiveGoals())
                .filter(aim -> aim.gauge() == Gauge.DISTANCE)
                .forEach(plan::keepPace);
        plan.spareHotCircuits();
        plan.useTheHeatSink();
        plan.wanted.forEach(plan::obey);
        plan.spareDeadCircuits();
        plan.shed();
        plan.shareCoolant();
        plan.fitCoolant();
        return plan.board;
    }

    /**
     * The crew keep to a player's settings, except that they do not leave the ship blind or without air. Once the player has
     * left the seat, they also switch the breakers back on, since one that was off for an order is easily forgotten.
     */
    private CircuitSetting usual(CircuitSetting asLeft) {
        CircuitSetting left = ship.post(Station.ENGINEERING).player() == null ? asLeft.withOpen(false) : asLeft;
        boolean vital = left.system() == SystemId.SENSORS || left.system() == SystemId.LIFE_SUPPORT;
        return vital && left.demand() < LEAST_USEFUL
                ? left.withOpen(false).withPower(Math.max(left.power(), CircuitSetting.NOMINAL))
                : left;
    }

    /** Gives nothing to a system that is offline or destroyed. */
    private void spareDeadCircuits() {
        for (SystemId system : Power.CONSUMERS) {
            if (ship.healthFraction(system) == 0 && (ship.system(system).offline() || !ordered.contains(system))) {
                put(setting(system).withPower(0).withCoolant(0));
            }
        }
    }

    private static CircuitSetting floor(SystemId system, int power) {
        return new CircuitSetting(system, power, 0, false);
    }

    private CircuitSetting setting(SystemId system) {
        return board.get(Power.CONSUMERS.indexOf(system));
    }

    private void put(CircuitSetting setting) {
        board.set(Power.CONSUMERS.indexOf(setting.system()), setting);
    }

    private static int stepsUp(double percent) {
        return (int) Math.min(
                CircuitSetting.MOST_POWER, Math.ceil(percent / CircuitSetting.POWER_STEP) * CircuitSetting.POWER_STEP);
    }

    private void keepPace(Condition.OfShip aim) {
        double seconds = Math.max(1, ship.scenario().duration() - ShipTime.exactSeconds(ship.now()));
        double needed = PACE_MARGIN
                * CircuitSetting.NOMINAL
                * (aim.atLeast() - ship.progress().distance())
                / seconds;
        int power = Math.min(
                MOST_CRUISING_POWER,
                stepsUp(needed / Math.max(Double.MIN_NORMAL, ship.healthFraction(SystemId.ENGINES))));
        if (power > setting(SystemId.ENGINES).power()) {
            put(setting(SystemId.ENGINES).withPower(power));
            racing = true;
        }
    }

    /** Limits hot circuits to nominal power, and keeps them there until they have cooled. */
    private void spareHotCircuits() {
        for (Circuit circuit : ship.power().circuits()) {
            CircuitSetting planned = setting(circuit.system());
            boolean resting = circuit.setting().power() <= CircuitSetting.NOMINAL && circuit.heat() > HOT;
            if (circuit.heat() > TOO_HOT || resting) {
                put(planned.withPower(Math.min(CircuitSetting.NOMINAL, planned.power())));
                toCool.add(circuit.system());
            }
        }
    }

    /** Gives the shields full power, or the engines all that is spare, while the heat sink keeps them cold. */
    private void useTheHeatSink() {
        if (ship.post(Station.ENGINEERING).player() != null) {
            return;
        } else if (ship.refits().chills(SystemId.SHIELDS)) {
            put(setting(SystemId.SHIELDS).withPower(CircuitSetting.MOST_POWER));
            ordered.add(SystemId.SHIELDS);
        } else if (ship.refits().chills(SystemId.ENGINES)) {
            double spare = ship.power().flow().steady()
                    - PowerRules.drawBesideCircuits(ship)
                    - board.stream().mapToInt(CircuitSetting::demand).sum();
            int steps = (int) Math.max(0, spare / CircuitSetting.POWER_STEP);
            CircuitSetting engines = setting(SystemId.ENGINES);
            put(engines.withPower(
                    Math.min(CircuitSetting.MOST_POWER, engines.power() + steps * CircuitSetting.POWER_STEP)));
        }
    }

    private void obey(Condition goal) {
        if (goal instanceof Condition.Breaker breaker) {
            put(setting(breaker.system()).withOpen(breaker.open()));
        } else if (goal instanceof Condition.OfSystem of && of.needsPower()) {
            if (!awaitsRepair(of)) {
                CircuitSetting planned = setting(of.system());
                put(planned.withOpen(false).withPower((int) Math.min(
                        Conditions.mostPower(of, ship),
                        Math.max(stepsUp(Conditions.leastPower(of, ship)), planned.power()))));
                ordered.add(of.system());
            }
        } else if (goal instanceof Condition.OfSystem of && of.measure() == Condition.Measure.HEAT) {
            if (!ordered.contains(of.system())) {
                put(setting(of.system())
                        .withPower(Math.min(
                                CircuitSetting.NOMINAL, setting(of.system()).power())));
            }
            toCool.add(of.system());
        }
    }

    /** Returns whether a goal must wait for a repair, since overdriving a weak system would only damage it further. */
    private boolean awaitsRepair(Condition.OfSystem goal) {
        int most = toCool.contains(goal.system()) ? Heat.SUSTAINABLE_POWER : CircuitSetting.MOST_POWER;
        return goal.measure() == Condition.Measure.OUTPUT && Conditions.needsMoreThan(goal, most, ship);
    }

    private void shed() {
        double limit = limit() - PowerRules.drawBesideCircuits(ship);
        List<CircuitSetting> order = new ArrayList<>(SHEDDING);
        order.sort(Comparator.comparing(floor -> racing && floor.system() == SystemId.ENGINES));
        for (CircuitSetting floor : order) {
            CircuitSetting planned = setting(floor.system());
            double over = board.stream().mapToInt(CircuitSetting::demand).sum() - limit;
            if (over > 0 && !ordered.contains(floor.system()) && planned.demand() > floor.power()) {
                put(planned.withPower(Math.max(floor.power(), planned.power() - stepsUp(over))));
            }
        }
    }

    /**
     * Returns the most power to use. The battery is saved for orders, but if a player left the panel drawing on it,
     * that continues until it is nearly flat.
     */
    private double limit() {
        PowerFlow flow = ship.power().flow();
        boolean charge = BotView.only(Condition.OfShip.class, wanted).anyMatch(goal -> goal.gauge() == Gauge.BATTERY);
        boolean asLeft = ship.power().settings().equals(ship.habits().board());
        if (charge) {
            return flow.steady() - CHARGING_MARGIN;
        }
        return ship.power().battery() > BATTERY_KEPT
                        && (asLeft || (!ordered.isEmpty() && flow.demand() > flow.steady()))
                ? flow.supply()
                : flow.steady();
    }

    private void shareCoolant() {
        List<CircuitSetting> needy = board.stream()
                .filter(setting ->
                        toCool.contains(setting.system()) || Heat.rate(ship, setting.demand(), setting.coolant()) > 0)
                .sorted(Comparator.comparing(setting -> -setting.demand()))
                .toList();
        if (needy.isEmpty() || (board.equals(ship.habits().board()) && toCool.isEmpty())) {
            return;
        }
        List<CircuitSetting> cooled = Stream.concat(
                        needy.stream(), board.stream().filter(setting -> !needy.contains(setting)))
                .toList();
        int free = ship.power().coolantUnits();
        for (CircuitSetting setting : cooled) {
            int units = Math.min(free, needy.contains(setting) ? unitsFor(setting) : setting.coolant());
            put(setting.withCoolant(units));
            free -= units;
        }
    }

    /** Takes off the coolant that the usual settings have but the ship no longer does. */
    private void fitCoolant() {
        int free = ship.power().coolantUnits();
        for (CircuitSetting setting : List.copyOf(board)) {
            put(setting.withCoolant(Math.min(free, setting.coolant())));
            free -= Math.min(free, setting.coolant());
        }
    }

    private int unitsFor(CircuitSetting setting) {
        return toCool.contains(setting.system())
                ? CircuitSetting.MOST_COOLANT
                : IntStream.range(0, CircuitSetting.MOST_COOLANT)
                        .filter(units -> Heat.rate(ship, setting.demand(), units) <= 0)
                        .findFirst()
                        .orElse(CircuitSetting.MOST_COOLANT);
    }
}
