package dogwatch.sim.ship.rules.power;

import static dogwatch.sim.contract.SystemId.COMMS;
import static dogwatch.sim.contract.SystemId.COOLANT;
import static dogwatch.sim.contract.SystemId.ENGINES;
import static dogwatch.sim.contract.SystemId.HULL;
import static dogwatch.sim.contract.SystemId.LIFE_SUPPORT;
import static dogwatch.sim.contract.SystemId.POWER_GRID;
import static dogwatch.sim.contract.SystemId.REACTOR;
import static dogwatch.sim.contract.SystemId.SENSORS;
import static dogwatch.sim.contract.SystemId.SHIELDS;
import static dogwatch.sim.ship.rules.RoutineEffects.attention;
import static dogwatch.sim.ship.rules.RoutineEffects.battery;
import static dogwatch.sim.ship.rules.RoutineEffects.distance;
import static dogwatch.sim.ship.rules.RoutineEffects.health;
import static dogwatch.sim.ship.rules.RoutineEffects.morale;
import static dogwatch.sim.ship.rules.RoutineEffects.pay;
import static dogwatch.sim.ship.rules.RoutineOptions.atOnce;
import static dogwatch.sim.ship.rules.RoutineOptions.boost;
import static dogwatch.sim.ship.rules.RoutineOptions.idle;
import static dogwatch.sim.ship.rules.RoutineOptions.off;

import dogwatch.sim.ship.rules.RoutineOrder;
import java.util.List;

/** Engineering's routine orders. */
final class EngineeringOrders {
    static final List<RoutineOrder> ALL = List.of(
            RoutineOrder.of("drift", ENGINES, boost(ENGINES), atOnce(distance(-15))),
            RoutineOrder.of("dust", SHIELDS, boost(SHIELDS), idle(ENGINES)),
            RoutineOrder.of("report", COMMS, boost(COMMS, attention(15)), atOnce(pay(-40))),
            RoutineOrder.of("hum", POWER_GRID, off(SHIELDS), off(SENSORS)),
            RoutineOrder.of("ice", COOLANT, boost(ENGINES), atOnce(battery(-50))),
            RoutineOrder.of("emitter", SHIELDS, idle(ENGINES), boost(SHIELDS, health(SHIELDS, -2))),
            RoutineOrder.of("freezer", LIFE_SUPPORT, boost(LIFE_SUPPORT), atOnce(morale(3), pay(-80))),
            RoutineOrder.of("soot", ENGINES, boost(ENGINES, attention(10)), off(ENGINES, health(ENGINES, 3))),
            RoutineOrder.of("static", COMMS, boost(COMMS), atOnce(health(SHIELDS, -5))),
            RoutineOrder.of("rod", REACTOR, idle(ENGINES, health(REACTOR, 3)), idle(LIFE_SUPPORT, health(REACTOR, 3))),
            RoutineOrder.of("meter", POWER_GRID, boost(SHIELDS, health(POWER_GRID, -3), pay(40)), atOnce(pay(-20))),
            RoutineOrder.of("ghost", SENSORS, off(COMMS), boost(SENSORS)),
            RoutineOrder.of(
                    "cells", POWER_GRID, idle(SHIELDS, battery(15)), atOnce(battery(-70), health(POWER_GRID, 5))),
            RoutineOrder.of("cargo", ENGINES, boost(ENGINES, pay(-20)), idle(ENGINES, morale(-1))),
            RoutineOrder.of(
                    "fans",
                    LIFE_SUPPORT,
                    boost(LIFE_SUPPORT, health(LIFE_SUPPORT, -2), morale(2)),
                    off(LIFE_SUPPORT, morale(1))),
            RoutineOrder.of("wake", SHIELDS, boost(SHIELDS), atOnce(health(HULL, -3))),
            RoutineOrder.of("clock", COMMS, boost(COMMS), idle(ENGINES)),
            RoutineOrder.of("valve", COOLANT, off(SHIELDS, health(COOLANT, 3)), atOnce(health(COOLANT, -5))),
            RoutineOrder.of("frost", SENSORS, boost(SENSORS), boost(ENGINES, health(COOLANT, -2))),
            RoutineOrder.of("mail", COMMS, boost(COMMS, morale(3), attention(20)), atOnce(morale(-1))),
            RoutineOrder.of("governor", REACTOR, boost(LIFE_SUPPORT), idle(SENSORS)),
            RoutineOrder.of("fuse", POWER_GRID, off(COMMS), atOnce(morale(-3))),
            RoutineOrder.of("tide", ENGINES, boost(ENGINES), atOnce(distance(20), health(HULL, -4))),
            RoutineOrder.of(
                    "bearing", COOLANT, idle(ENGINES, health(COOLANT, 2)), atOnce(pay(-40), health(COOLANT, 4))));

    private EngineeringOrders() {}
}
