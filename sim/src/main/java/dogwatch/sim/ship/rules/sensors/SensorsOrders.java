package dogwatch.sim.ship.rules.sensors;

import static dogwatch.sim.contract.SystemId.COMMS;
import static dogwatch.sim.contract.SystemId.SENSORS;
import static dogwatch.sim.ship.rules.RoutineEffects.attention;
import static dogwatch.sim.ship.rules.RoutineEffects.distance;
import static dogwatch.sim.ship.rules.RoutineEffects.health;
import static dogwatch.sim.ship.rules.RoutineEffects.morale;
import static dogwatch.sim.ship.rules.RoutineEffects.pay;
import static dogwatch.sim.ship.rules.RoutineOptions.atOnce;
import static dogwatch.sim.ship.rules.RoutineOptions.listen;
import static dogwatch.sim.ship.rules.RoutineOptions.lookHard;
import static dogwatch.sim.ship.rules.RoutineOptions.name;
import static dogwatch.sim.ship.rules.RoutineOptions.ping;
import static dogwatch.sim.ship.rules.RoutineOptions.pingAndName;
import static dogwatch.sim.ship.rules.RoutineOptions.track;

import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;
import java.util.function.Consumer;

/** The routine orders of Sensors. */
final class SensorsOrders {
    private SensorsOrders() {}

    /** Returns the orders. Those about a contact call it {@code id}, and place it in or just out of the scope's range. */
    static List<RoutineOrder> all(String id, Consumer<ShipTransaction> near, Consumer<ShipTransaction> far) {
        return List.of(
                RoutineOrder.of("stranger", SENSORS, name(id), atOnce(pay(-30))).withSetUp(near),
                RoutineOrder.of("follower", SENSORS, track(id), listen(id)).withSetUp(near),
                RoutineOrder.of("whisper", COMMS, listen(id), ping()),
                RoutineOrder.of("edge", SENSORS, lookHard(id), pingAndName(id)).withSetUp(far),
                RoutineOrder.of("survey", SENSORS, name(id, pay(20)), track(id, pay(40), attention(15)))
                        .withSetUp(near),
                RoutineOrder.of("forecast", COMMS, listen(id, distance(8)), ping(distance(12))),
                RoutineOrder.of("zero", SENSORS, track(id), ping()).withSetUp(near),
                RoutineOrder.of("glint", SENSORS, name(id), atOnce(distance(-12)))
                        .withSetUp(near),
                RoutineOrder.of("song", COMMS, listen(id, attention(10)), atOnce(morale(2), health(COMMS, -4))),
                RoutineOrder.of("claim", SENSORS, lookHard(id, pay(40)), pingAndName(id, pay(40)))
                        .withSetUp(far),
                RoutineOrder.of("twin", SENSORS, track(id), atOnce(health(SENSORS, -4)))
                        .withSetUp(near),
                RoutineOrder.of("codes", COMMS, listen(id), atOnce(attention(35))),
                RoutineOrder.of("scores", COMMS, listen(id, morale(2)), atOnce(pay(40), morale(-3))),
                RoutineOrder.of("shadow", SENSORS, name(id), ping()).withSetUp(near),
                RoutineOrder.of("chart", SENSORS, track(id, distance(8)), listen(id, distance(5)))
                        .withSetUp(near),
                RoutineOrder.of("dish", SENSORS, ping(health(SENSORS, 2)), atOnce(health(SENSORS, -3))),
                RoutineOrder.of("convoy", COMMS, lookHard(id, morale(2)), listen(id, morale(1)))
                        .withSetUp(far),
                RoutineOrder.of("bet", SENSORS, name(id, morale(1)), atOnce(morale(2), pay(-50)))
                        .withSetUp(near),
                RoutineOrder.of("licence", COMMS, listen(id), atOnce(pay(-40))),
                RoutineOrder.of("lamp", SENSORS, track(id), ping(morale(1))).withSetUp(near),
                RoutineOrder.of("hiss", COMMS, listen(id, health(COMMS, 2)), atOnce(health(COMMS, -3))),
                RoutineOrder.of("crossing", SENSORS, track(id), atOnce(distance(-12)))
                        .withSetUp(near),
                RoutineOrder.of("bounty", SENSORS, lookHard(id, pay(30)), pingAndName(id, pay(60), attention(10)))
                        .withSetUp(far),
                RoutineOrder.of("pulsar", COMMS, listen(id, distance(6)), atOnce(distance(-8))));
    }
}
