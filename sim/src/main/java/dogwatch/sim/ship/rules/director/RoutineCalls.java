package dogwatch.sim.ship.rules.director;

import static dogwatch.sim.contract.SystemId.COMMS;
import static dogwatch.sim.contract.SystemId.COOLANT;
import static dogwatch.sim.contract.SystemId.ENGINES;
import static dogwatch.sim.contract.SystemId.HULL;
import static dogwatch.sim.contract.SystemId.POWER_GRID;
import static dogwatch.sim.contract.SystemId.REACTOR;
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
import static dogwatch.sim.ship.rules.RoutineOptions.idle;
import static dogwatch.sim.ship.rules.RoutineOptions.listen;
import static dogwatch.sim.ship.rules.RoutineOptions.off;
import static dogwatch.sim.ship.rules.RoutineOptions.stop;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.rules.RoutineOptions;
import java.util.List;

/** The calls that fill a quiet spell at Command. The last answer of each is its default. */
final class RoutineCalls {
    static final List<DecisionPlan> ALL = List.of(
            call(
                    "tow",
                    Portrait.PILOT,
                    atOnce(distance(-25), morale(6)),
                    atOnce(distance(-25), pay(210), morale(-2)),
                    atOnce(morale(-3))),
            call(
                    "crate",
                    Portrait.DISPATCHER,
                    atOnce(pay(190), air(-25)),
                    atOnce(pay(-60)),
                    atOnce(morale(1), pay(-120))),
            call(
                    "overtime",
                    Portrait.OKAFOR,
                    atOnce(morale(-2)),
                    atOnce(distance(60), pay(120), health(ENGINES, -12)),
                    atOnce(health(COOLANT, 10))),
            call("birthday", Portrait.COOK, atOnce(morale(-3)), atOnce(pay(-60), morale(12)), atOnce(morale(1))),
            call(
                    "relay",
                    Portrait.MACHINE,
                    boost(COMMS, pay(210), attention(35)),
                    atOnce(pay(60), battery(-30)),
                    atOnce()),
            call("customs", Portrait.OFFICER, atOnce(pay(-180)), stop(morale(-1)), atOnce(attention(45), pay(-100))),
            call(
                    "samples",
                    Portrait.SCIENTIST,
                    atOnce(pay(70), health(HULL, -2)),
                    off(SHIELDS, pay(260), health(HULL, -7)),
                    atOnce()),
            call(
                    "pilgrims",
                    Portrait.MONK,
                    atOnce(air(-35), parts(1)),
                    atOnce(air(-35), morale(5)),
                    atOnce(morale(-4))),
            call(
                    "race",
                    Portrait.TRADER,
                    atOnce(morale(-3)),
                    boost(ENGINES, pay(160), health(ENGINES, -6), morale(3)),
                    atOnce(morale(-4))),
            call("ore", Portrait.MINER, listen("call~ore", morale(4)), atOnce(parts(-1), pay(430)), atOnce(morale(-2))),
            call(
                    "stowaway",
                    Portrait.TANAKA,
                    atOnce(air(-15), morale(4), health(POWER_GRID, 10)),
                    atOnce(pay(80), morale(-8)),
                    atOnce(air(-15), morale(-1))),
            call(
                    "advert",
                    Portrait.PURSER,
                    atOnce(pay(50), morale(-1)),
                    boost(COMMS, pay(240), morale(-5), attention(25)),
                    atOnce()),
            call(
                    "chart",
                    Portrait.ELDER,
                    atOnce(pay(-40), morale(3)),
                    atOnce(pay(-110), distance(80), morale(3), health(SHIELDS, -5)),
                    atOnce()),
            call(
                    "fever",
                    Portrait.DOCTOR,
                    atOnce(battery(-90), morale(9), pay(80)),
                    atOnce(battery(-30), morale(3)),
                    atOnce(morale(-6))),
            call(
                    "parcel",
                    Portrait.STRANGER,
                    atOnce(pay(40), attention(20)),
                    atOnce(pay(300), morale(-5), attention(45)),
                    atOnce()),
            call("homework", Portrait.CHILD, atOnce(morale(2)), listen("call~homework", morale(9)), atOnce(morale(-3))),
            call(
                    "scrap",
                    Portrait.TRADER,
                    atOnce(pay(110), health(SHIELDS, -6)),
                    atOnce(pay(420), health(SHIELDS, -30)),
                    atOnce()),
            call(
                    "rota",
                    Portrait.LINDQVIST,
                    atOnce(health(SENSORS, 12), morale(-5)),
                    atOnce(morale(9), distance(-15)),
                    atOnce(morale(-3))),
            call(
                    "bonus",
                    Portrait.DISPATCHER,
                    atOnce(pay(-100)),
                    boost(ENGINES, pay(160), morale(-2)),
                    atOnce(pay(-140), morale(2))),
            call("tinker", Portrait.MINER, atOnce(pay(130), morale(-1)), atOnce(pay(-260), health(HULL, 22)), atOnce()),
            call("witness", Portrait.OFFICER, atOnce(morale(2)), atOnce(pay(220), attention(55)), atOnce(morale(-4))),
            call("ice", Portrait.OKAFOR, stop(air(30), health(COOLANT, 6)), stop(pay(180), health(HULL, -3)), atOnce()),
            call("auditor", Portrait.PURSER, atOnce(morale(-4)), atOnce(parts(-1)), atOnce(pay(-220))),
            call(
                    "probe",
                    Portrait.MACHINE,
                    atOnce(battery(60), morale(-5)),
                    listen("call~probe", pay(160), morale(4)),
                    atOnce(morale(-3))),
            call(
                    "wager",
                    Portrait.CORSAIR,
                    atOnce(pay(-200), attention(-60)),
                    atOnce(pay(180), attention(40)),
                    atOnce(attention(25))),
            call("garden", Portrait.TANAKA, atOnce(pay(190), morale(-4)), atOnce(morale(2)), atOnce(morale(6))),
            call(
                    "ashes",
                    Portrait.ELDER,
                    atOnce(pay(40), morale(1)),
                    boost(ENGINES, pay(90), morale(8)),
                    atOnce(morale(-3))),
            call(
                    "trial",
                    Portrait.SCIENTIST,
                    atOnce(pay(80), health(COOLANT, -10)),
                    atOnce(pay(270), health(REACTOR, -14)),
                    atOnce()),
            call(
                    "deserter",
                    Portrait.PILOT,
                    atOnce(parts(1), attention(40), air(-10)),
                    atOnce(pay(150), morale(-9)),
                    atOnce()),
            call(
                    "choir",
                    Portrait.MONK,
                    atOnce(morale(2)),
                    idle(ENGINES, morale(10), attention(-40)),
                    atOnce(morale(-1))));

    private RoutineCalls() {}

    /** Returns the call with its emergency wording. Its caller and its costs stay the same. */
    static DecisionPlan urgent(DecisionPlan call) {
        String key = call.id().replace('~', '.') + ".urgent";
        return call.withText(Message.of(key)).withOptions(RoutineOptions.numbered(key, call.options()));
    }

    private static DecisionPlan call(String key, Portrait face, Option... answers) {
        return DecisionPlan.call(
                "call~" + key,
                Speaker.of(Message.of("call." + key + ".from"), face),
                Message.of("call." + key),
                RoutineOptions.numbered("call." + key, List.of(answers)));
    }
}
