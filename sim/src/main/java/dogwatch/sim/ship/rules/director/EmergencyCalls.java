package dogwatch.sim.ship.rules.director;

import static dogwatch.sim.contract.SystemId.COMMS;
import static dogwatch.sim.contract.SystemId.COOLANT;
import static dogwatch.sim.contract.SystemId.HULL;
import static dogwatch.sim.contract.SystemId.LIFE_SUPPORT;
import static dogwatch.sim.contract.SystemId.POWER_GRID;
import static dogwatch.sim.contract.SystemId.SENSORS;
import static dogwatch.sim.contract.SystemId.SHIELDS;
import static dogwatch.sim.ship.rules.RoutineEffects.air;
import static dogwatch.sim.ship.rules.RoutineEffects.attention;
import static dogwatch.sim.ship.rules.RoutineEffects.battery;
import static dogwatch.sim.ship.rules.RoutineEffects.distance;
import static dogwatch.sim.ship.rules.RoutineEffects.health;
import static dogwatch.sim.ship.rules.RoutineEffects.morale;
import static dogwatch.sim.ship.rules.RoutineEffects.parts;
import static dogwatch.sim.ship.rules.RoutineEffects.pay;
import static dogwatch.sim.ship.rules.RoutineOptions.atOnce;
import static dogwatch.sim.ship.rules.RoutineOptions.boost;
import static dogwatch.sim.ship.rules.RoutineOptions.listen;
import static dogwatch.sim.ship.rules.director.RoutineCalls.call;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;
import java.util.stream.Stream;

/** The calls that Command gets in place of the routine ones while the ship is in danger. The last answer of each is its default. */
final class EmergencyCalls {
    private static final List<DecisionPlan> IN_ANY_EMERGENCY = List.of(
            call(
                    "cable",
                    Portrait.OKAFOR,
                    atOnce(health(POWER_GRID, 10), health(SENSORS, -14)),
                    atOnce(health(POWER_GRID, 10), health(COMMS, -12)),
                    atOnce()),
            call("claim", Portrait.PURSER, atOnce(pay(50)), boost(COMMS, pay(230), attention(25)), atOnce()),
            call("news", Portrait.STRANGER, atOnce(pay(40), morale(1)), atOnce(pay(260), morale(-6)), atOnce()),
            call(
                    "nerves",
                    Portrait.TANAKA,
                    atOnce(morale(-5)),
                    atOnce(morale(8), health(LIFE_SUPPORT, -5)),
                    atOnce(morale(-2))),
            call(
                    "ballast",
                    Portrait.OKAFOR,
                    atOnce(distance(40), pay(-160)),
                    atOnce(health(COOLANT, 12), pay(-20)),
                    atOnce()),
            call(
                    "bottles",
                    Portrait.TANAKA,
                    atOnce(air(-30), morale(6)),
                    atOnce(air(-8), morale(4)),
                    atOnce(morale(-3))),
            call("wreck", Portrait.TRADER, atOnce(morale(2)), atOnce(pay(250), morale(-5)), atOnce(morale(-2))),
            call("galley", Portrait.COOK, atOnce(pay(40)), atOnce(morale(8), pay(-20)), atOnce(health(POWER_GRID, 4))),
            call(
                    "customer",
                    Portrait.DISPATCHER,
                    atOnce(pay(-60), morale(3)),
                    atOnce(pay(180), morale(-3)),
                    atOnce(pay(-100))),
            call(
                    "coils",
                    Portrait.OKAFOR,
                    atOnce(battery(-70), health(SHIELDS, 12)),
                    atOnce(battery(-25), health(SHIELDS, 6)),
                    atOnce()),
            call("recorder", Portrait.LINDQVIST, atOnce(pay(60)), atOnce(pay(240), health(SENSORS, -9)), atOnce()),
            call("kit", Portrait.PILOT, atOnce(pay(-280), parts(1)), atOnce(air(-45), parts(1)), atOnce()),
            call("voice", Portrait.DOCTOR, atOnce(morale(2)), listen("call~voice", morale(10)), atOnce(morale(-2))),
            call(
                    "alarms",
                    Portrait.MACHINE,
                    atOnce(morale(5), pay(-120)),
                    atOnce(pay(200), morale(-4)),
                    atOnce(morale(3))),
            call("declare", Portrait.OFFICER, atOnce(pay(-90)), atOnce(distance(50), attention(30)), atOnce()));

    private static final List<DecisionPlan> BEFORE_A_HIT = List.of(
            call(
                    "plates",
                    Portrait.OKAFOR,
                    atOnce(health(HULL, 4), health(SHIELDS, -14)),
                    atOnce(health(HULL, 5), pay(-40)),
                    atOnce()),
            call(
                    "lashing",
                    Portrait.TANAKA,
                    atOnce(morale(5), pay(-80)),
                    atOnce(pay(180), morale(-3)),
                    atOnce(pay(-40))),
            call(
                    "aerial",
                    Portrait.LINDQVIST,
                    atOnce(health(COMMS, -5)),
                    atOnce(pay(210), health(COMMS, -14)),
                    atOnce(morale(-1))));

    private EmergencyCalls() {}

    /** Returns the calls that suit the danger that the ship is in, or none if it is in no danger. */
    static List<DecisionPlan> suiting(ShipState ship) {
        // A call about a hit that nobody has detected would give it away.
        if (ship.sensors().contacts().stream().anyMatch(contact -> contact.strike() != null && contact.warned())) {
            return Stream.concat(IN_ANY_EMERGENCY.stream(), BEFORE_A_HIT.stream())
                    .toList();
        }
        return ship.activeIncidents().stream().anyMatch(EmergencyCalls::endangers) ? IN_ANY_EMERGENCY : List.of();
    }

    /** A distress call is another ship's emergency. */
    private static boolean endangers(ActiveIncident incident) {
        return incident.plan().type() != Incident.Type.DISTRESS_CALL
                && incident.plan().severity() != Incident.Severity.MINOR;
    }
}
