package dogwatch.sim.ship.rules.interior;

import static dogwatch.sim.contract.SystemId.HULL;
import static dogwatch.sim.contract.SystemId.LIFE_SUPPORT;
import static dogwatch.sim.ship.rules.RoutineEffects.air;
import static dogwatch.sim.ship.rules.RoutineEffects.health;
import static dogwatch.sim.ship.rules.RoutineEffects.morale;
import static dogwatch.sim.ship.rules.RoutineEffects.pay;
import static dogwatch.sim.ship.rules.RoutineOptions.atOnce;
import static dogwatch.sim.ship.rules.RoutineOptions.flush;
import static dogwatch.sim.ship.rules.RoutineOptions.purge;
import static dogwatch.sim.ship.rules.RoutineOptions.scrub;
import static dogwatch.sim.ship.rules.RoutineOptions.seal;
import static dogwatch.sim.ship.rules.RoutineOptions.visit;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.rules.RoutineOrder;
import java.util.List;
import java.util.stream.Stream;

/** Life support's routine orders. */
final class LifeSupportOrders {
    private LifeSupportOrders() {}

    static List<RoutineOrder> about(Compartment room) {
        return Stream.of(
                        RoutineOrder.of("fan", LIFE_SUPPORT, scrub(room), atOnce(air(-12))),
                        RoutineOrder.of("noise", HULL, visit(room), seal(room)),
                        RoutineOrder.of("mites", LIFE_SUPPORT, purge(room), atOnce(pay(-50))),
                        RoutineOrder.of("drill", LIFE_SUPPORT, seal(room, morale(-1)), atOnce(pay(-40))),
                        RoutineOrder.of("damp", HULL, flush(room), visit(room, morale(-1))),
                        RoutineOrder.of("whistle", HULL, seal(room), visit(room, health(HULL, 2))),
                        RoutineOrder.of("smell", LIFE_SUPPORT, scrub(room), purge(room, morale(2))),
                        RoutineOrder.of("spill", LIFE_SUPPORT, visit(room), flush(room)),
                        RoutineOrder.of("cat", LIFE_SUPPORT, visit(room, morale(1)), flush(room)),
                        RoutineOrder.of("mould", LIFE_SUPPORT, purge(room), scrub(room, health(LIFE_SUPPORT, -2))),
                        RoutineOrder.of("gasket", HULL, seal(room), visit(room)),
                        RoutineOrder.of("alarm", LIFE_SUPPORT, scrub(room), atOnce(health(LIFE_SUPPORT, -4))),
                        RoutineOrder.of("paint", HULL, seal(room), flush(room, morale(1))),
                        RoutineOrder.of("count", LIFE_SUPPORT, visit(room), atOnce(pay(-40))),
                        RoutineOrder.of("onions", LIFE_SUPPORT, scrub(room), atOnce(morale(2), air(-15))),
                        RoutineOrder.of("ozone", LIFE_SUPPORT, visit(room), purge(room)),
                        RoutineOrder.of("cold", HULL, flush(room), seal(room)),
                        RoutineOrder.of(
                                "filter", LIFE_SUPPORT, flush(room, health(LIFE_SUPPORT, 2)), atOnce(morale(-2))),
                        RoutineOrder.of(
                                "seeds", LIFE_SUPPORT, scrub(room), atOnce(morale(2), health(LIFE_SUPPORT, -5))),
                        RoutineOrder.of("gauge", LIFE_SUPPORT, purge(room, health(LIFE_SUPPORT, 3)), visit(room)),
                        RoutineOrder.of("weld", HULL, seal(room), scrub(room, health(HULL, 1), morale(-1))),
                        RoutineOrder.of(
                                "still",
                                LIFE_SUPPORT,
                                visit(room, morale(-2), health(LIFE_SUPPORT, 4)),
                                atOnce(morale(2), health(LIFE_SUPPORT, -6))),
                        RoutineOrder.of("sample", LIFE_SUPPORT, scrub(room), atOnce(air(-10))),
                        RoutineOrder.of("creak", HULL, seal(room), atOnce(air(-10))))
                .map(order -> order.withSubject(Message.name("room", room)))
                .toList();
    }
}
