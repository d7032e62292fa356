package dogwatch.sim.crew;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.power.Circuit;
import dogwatch.sim.ship.power.Flow;
import dogwatch.sim.ship.power.Heat;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.power.PowerRules;
import dogwatch.sim.ship.power.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out how the engineering board should stand. */
final class BoardPlan {
    private static final double TOO_HOT = 85;
    private static final double HOT = 40;
    private static final double BATTERY_KEPT = 20;
    private static final double CHARGING_MARGIN = 60;

    /** The engines are run this much harder than an even pace needs, against damage and orders to come. */
    private static final double PACE_MARGIN = 1.2;

    private static final int MOST_CRUISING_POWER = 170;

    /** What is given up first when there is not enough, and how far. */
    private static final List<Setting> SHEDDING = List.of(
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
    private final List<Setting> board;
    private final Set<SystemId> ordered = EnumSet.noneOf(SystemId.class);
    private final Set<SystemId> toCool = EnumSet.noneOf(SystemId.class);
    private boolean racing;

    private BoardPlan(Outlook outlook) {
        ship = outlook.ship();
        // Bracing early would only make heat.
        wanted = outlook.wanted(
                task -> task.plan().order().filter(Order::judgedAtExpiry).isEmpty() || Outlook.dueSoon(ship, task));
        board = new ArrayList<>(ship.habits().board());
    }

    static List<Setting> of(Outlook outlook) {
        BoardPlan plan = new BoardPlan(outlook);
        Outlook.only(Condition.OfShip.class, outlook.aims())
                .filter(aim -> aim.gauge() == Gauge.DISTANCE)
                .forEach(plan::keepPace);
        plan.spareHotCircuits();
        plan.wanted.forEach(plan::obey);
        plan.shed();
        plan.shareCoolant();
        return plan.board;
    }

    private static Setting floor(SystemId system, int power) {
        return new Setting(system, power, 0, false);
    }

    private Setting setting(SystemId system) {
        return board.get(Power.CONSUMERS.indexOf(system));
    }

    private void put(Setting setting) {
        board.set(Power.CONSUMERS.indexOf(setting.system()), setting);
    }

    private static int stepsUp(double percent) {
        return (int) Math.min(Setting.MOST_POWER, Math.ceil(percent / Setting.POWER_STEP) * Setting.POWER_STEP);
    }

    private void keepPace(Condition.OfShip aim) {
        double seconds = Math.max(1, ship.scenario().duration() - ShipTime.exactSeconds(ship.now()));
        double needed =
                PACE_MARGIN * Setting.NOMINAL * (aim.atLeast() - ship.progress().distance()) / seconds;
        int power = Math.min(
                MOST_CRUISING_POWER, stepsUp(needed / Math.max(Double.MIN_NORMAL, ship.soundness(SystemId.ENGINES))));
        if (power > setting(SystemId.ENGINES).power()) {
            put(setting(SystemId.ENGINES).withPower(power));
            racing = true;
        }
    }

    /** A circuit that has been eased stays eased until it has cooled. */
    private void spareHotCircuits() {
        for (Circuit circuit : ship.power().circuits()) {
            Setting planned = setting(circuit.system());
            boolean resting = circuit.setting().power() <= Setting.NOMINAL && circuit.heat() > HOT;
            if (circuit.heat() > TOO_HOT || resting) {
                put(planned.withPower(Math.min(Setting.NOMINAL, planned.power())));
                toCool.add(circuit.system());
            }
        }
    }

    private void obey(Condition goal) {
        if (goal instanceof Condition.Breaker breaker) {
            put(setting(breaker.system()).withOpen(breaker.open()));
        } else if (goal instanceof Condition.OfSystem of && of.needsPower()) {
            if (!awaitsRepair(of)) {
                Setting planned = setting(of.system());
                put(planned.withOpen(false).withPower((int)
                        Math.min(of.mostPower(ship), Math.max(stepsUp(of.leastPower(ship)), planned.power()))));
                ordered.add(of.system());
            }
        } else if (goal instanceof Condition.OfSystem of && of.measure() == Condition.Measure.HEAT) {
            if (!ordered.contains(of.system())) {
                put(setting(of.system())
                        .withPower(
                                Math.min(Setting.NOMINAL, setting(of.system()).power())));
            }
            toCool.add(of.system());
        }
    }

    /** Driving a weak system harder than its coolant can bear would only burn it, and weaken it further. */
    private boolean awaitsRepair(Condition.OfSystem goal) {
        int most = toCool.contains(goal.system()) ? Heat.SUSTAINABLE_POWER : Setting.MOST_POWER;
        return goal.measure() == Condition.Measure.OUTPUT && goal.needsMoreThan(most, ship);
    }

    private void shed() {
        double limit = limit() - (ship.sensors().active() ? PowerRules.ACTIVE_SENSORS_DRAW : 0);
        List<Setting> order = new ArrayList<>(SHEDDING);
        order.sort(Comparator.comparing(floor -> racing && floor.system() == SystemId.ENGINES));
        for (Setting floor : order) {
            Setting planned = setting(floor.system());
            double over = board.stream().mapToInt(Setting::demand).sum() - limit;
            if (over > 0 && !ordered.contains(floor.system()) && planned.demand() > floor.power()) {
                put(planned.withPower(Math.max(floor.power(), planned.power() - stepsUp(over))));
            }
        }
    }

    /** The battery is for orders. A board that a player left drawing on it stays so until it is nearly flat. */
    private double limit() {
        Flow flow = ship.power().flow();
        boolean charge = Outlook.only(Condition.OfShip.class, wanted).anyMatch(goal -> goal.gauge() == Gauge.BATTERY);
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
        List<Setting> needy = board.stream()
                .filter(setting ->
                        toCool.contains(setting.system()) || Heat.rate(ship, setting.demand(), setting.coolant()) > 0)
                .sorted(Comparator.comparing(setting -> -setting.demand()))
                .toList();
        if (needy.isEmpty() || (board.equals(ship.habits().board()) && toCool.isEmpty())) {
            return;
        }
        List<Setting> cooled = Stream.concat(needy.stream(), board.stream().filter(setting -> !needy.contains(setting)))
                .toList();
        int free = Power.COOLANT_UNITS;
        for (Setting setting : cooled) {
            int units = Math.min(free, needy.contains(setting) ? unitsFor(setting) : setting.coolant());
            put(setting.withCoolant(units));
            free -= units;
        }
    }

    private int unitsFor(Setting setting) {
        return toCool.contains(setting.system())
                ? Setting.MOST_COOLANT
                : IntStream.range(0, Setting.MOST_COOLANT)
                        .filter(units -> Heat.rate(ship, setting.demand(), units) <= 0)
                        .findFirst()
                        .orElse(Setting.MOST_COOLANT);
    }
}
