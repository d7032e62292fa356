package dogwatch.sim.ship.rules.course;

import static dogwatch.sim.contract.SystemId.ENGINES;
import static dogwatch.sim.contract.SystemId.HULL;
import static dogwatch.sim.contract.SystemId.SHIELDS;
import static dogwatch.sim.ship.rules.RoutineEffects.attention;
import static dogwatch.sim.ship.rules.RoutineEffects.distance;
import static dogwatch.sim.ship.rules.RoutineEffects.health;
import static dogwatch.sim.ship.rules.RoutineEffects.morale;
import static dogwatch.sim.ship.rules.RoutineEffects.pay;
import static dogwatch.sim.ship.rules.RoutineOptions.alert;
import static dogwatch.sim.ship.rules.RoutineOptions.atOnce;
import static dogwatch.sim.ship.rules.RoutineOptions.stop;

import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.rules.RoutineOrder;
import java.util.List;

/** Command's routine orders. */
final class CommandOrders {
    static final List<RoutineOrder> ALL = List.of(
            RoutineOrder.of("fix", stop(distance(15)), atOnce(distance(-5))),
            RoutineOrder.of("muster", alert(Posture.RED, pay(40)), alert(Posture.YELLOW)),
            RoutineOrder.of("funeral", stop(morale(3)), atOnce(morale(-1))),
            RoutineOrder.of("inspector", alert(Posture.YELLOW, pay(30)), stop(pay(60))),
            RoutineOrder.of("cable", stop(health(HULL, 2)), atOnce(pay(-50))),
            RoutineOrder.of("rumour", alert(Posture.RED, morale(3)), atOnce(morale(-2))),
            RoutineOrder.of("comet", stop(morale(2)), atOnce(health(SHIELDS, -5))),
            RoutineOrder.of("timing", alert(Posture.RED, pay(60)), atOnce(pay(-20))),
            RoutineOrder.of("trim", stop(health(ENGINES, 3)), atOnce(health(ENGINES, -4))),
            RoutineOrder.of("shoal", alert(Posture.YELLOW), atOnce(distance(-18))),
            RoutineOrder.of("picture", stop(pay(70)), atOnce(pay(10))),
            RoutineOrder.of("night", alert(Posture.YELLOW, morale(-1)), atOnce(pay(-50), morale(1))),
            RoutineOrder.of("wreath", stop(morale(3)), atOnce(morale(-1))),
            RoutineOrder.of("toll", alert(Posture.RED, attention(20)), atOnce(pay(-60))));

    private CommandOrders() {}
}
