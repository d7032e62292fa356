package dogwatch.sim.ship.rules.power;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.sim.ship.rules.FollowUp;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;

/** Shares out the reactor's power, and runs the battery and the heat. */
public final class PowerRules {
    /** What active sensors draw on top of their circuit. */
    public static final double ACTIVE_SENSORS_DRAW = 40;

    /** The most that the grid carries, in percent. */
    public static final double WHOLE_GRID = 700;

    public static final double MOST_FROM_BATTERY = 200;
    private static final double MOST_CHARGING = 60;

    /** The battery's capacity, in percent of power times seconds. */
    public static final double BATTERY_CAPACITY = 4000;

    /** Percent of the battery for one percent of power over one second. */
    private static final double BATTERY_PER_DRAW = Gauge.FULL / BATTERY_CAPACITY;

    private static final double WHOLE_REACTOR = 500;
    private static final double WRECKED_REACTOR = 180;
    private static final double WRECKED_GRID = 200;

    private static final long BURNS_EVERY_MILLIS = 3000;
    private static final double BURN = 4;
    private static final long CATCHES_FIRE_MILLIS = 15_000;

    private PowerRules() {}

    public static void step(ShipTransaction ship) {
        share(ship);
        ShipState state = ship.state();
        Power power = state.power();
        double battery = power.battery() + power.flow().charging() * BATTERY_PER_DRAW * ShipTime.STEP_SECONDS;
        List<Circuit> warmed = new ArrayList<>();
        for (Circuit circuit : power.circuits()) {
            warmed.add(warm(state, circuit));
        }
        ship.set(power.withCircuits(warmed).withBattery(Numbers.clamp(battery, 0, Gauge.FULL)));
        warmed.forEach(circuit -> burn(ship, circuit));
    }

    /** Shares the power among the circuits. When there is not enough, every consumer loses the same share. */
    public static void share(ShipTransaction ship) {
        ShipState state = ship.state();
        Power power = state.power();
        PowerFlow flow = flow(state);
        double met = flow.brownout() ? flow.supply() / flow.demand() : 1;
        List<Circuit> fed = new ArrayList<>();
        for (Circuit circuit : power.circuits()) {
            fed.add(circuit.withDelivered(demand(state, circuit) * met));
        }
        ship.set(power.withCircuits(fed).withFlow(flow));
    }

    /** Returns the power that has no fader: what active sensors and the refits draw. */
    public static double drawBesideCircuits(ShipState ship) {
        return (ship.sensors().active() ? ACTIVE_SENSORS_DRAW : 0) + RefitEffects.extraDraw(ship);
    }

    private static double demand(ShipState ship, Circuit circuit) {
        return ship.cutOff(circuit.system()) ? 0 : circuit.setting().demand();
    }

    private static PowerFlow flow(ShipState ship) {
        Power power = ship.power();
        double reactor = Numbers.lerp(WRECKED_REACTOR, WHOLE_REACTOR, ship.healthFraction(SystemId.REACTOR))
                + RefitEffects.extraSupply(ship);
        double grid = Numbers.lerp(WRECKED_GRID, WHOLE_GRID, ship.healthFraction(SystemId.POWER_GRID))
                + RefitEffects.extraSupply(ship);
        double leftInBattery = power.battery() / BATTERY_PER_DRAW / ShipTime.STEP_SECONDS;
        double supply = Math.min(grid, reactor + Math.min(MOST_FROM_BATTERY, leftInBattery));
        double demand = drawBesideCircuits(ship);
        for (Circuit circuit : power.circuits()) {
            demand += demand(ship, circuit);
        }
        double used = Math.min(demand, supply);
        double spare = Math.min(reactor - used, power.battery() < Gauge.FULL ? MOST_CHARGING : 0);
        return new PowerFlow(reactor, grid, supply, demand, used, spare);
    }

    private static Circuit warm(ShipState ship, Circuit circuit) {
        double floor = Math.min(circuit.heat(), Circuit.restingHeat(circuit.delivered()));
        double heat = Numbers.clamp(
                circuit.heat() + Heat.rate(ship, circuit) * ShipTime.STEP_SECONDS, floor, Circuit.OVERHEAT);
        return circuit.withHeat(heat)
                .withOverheatedMillis(heat < Circuit.OVERHEAT ? 0 : circuit.overheatedMillis() + ShipTime.STEP_MILLIS);
    }

    private static void burn(ShipTransaction ship, Circuit circuit) {
        long millis = circuit.overheatedMillis();
        if (millis == 0) {
            return;
        }
        Message name = ship.name(circuit.system());
        Message cause = Message.of("cause.overheating", name);
        if (millis == ShipTime.STEP_MILLIS) {
            ship.note(NoteKind.BAD, "note.overheating", name);
        } else if (millis % BURNS_EVERY_MILLIS == 0) {
            ship.harm(circuit.system(), BURN, cause);
        }
        if (millis == CATCHES_FIRE_MILLIS) {
            trip(ship, circuit.system(), cause);
            ship.request(new FollowUp.StartIncident(IncidentPlan.of(Incident.Type.FIRE, Incident.Severity.MINOR)
                    .withRoom(Compartment.housing(circuit.system()))
                    .withCause(cause)));
        }
    }

    /** Trips a circuit's breaker, and logs the cause. */
    public static void trip(ShipTransaction ship, SystemId system, Message cause) {
        Power power = ship.state().power();
        CircuitSetting setting = power.circuit(system).setting();
        if (!setting.open()) {
            ship.set(power.with(setting.withOpen(true)));
            ship.note(NoteKind.BAD, "note.tripped", ship.name(system), cause);
        }
    }

    public static void heatAll(ShipTransaction ship, double amount) {
        Power power = ship.state().power();
        ship.set(power.withCircuits(power.circuits().stream()
                .map(circuit -> circuit.setting().open()
                        ? circuit
                        : circuit.withHeat(Math.min(Circuit.OVERHEAT, circuit.heat() + amount)))
                .toList()));
    }
}
