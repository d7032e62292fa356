package dogwatch.sim.ship.rules.lanes;

import static dogwatch.sim.contract.SystemId.ENGINES;
import static dogwatch.sim.contract.SystemId.HULL;
import static dogwatch.sim.contract.SystemId.LIFE_SUPPORT;
import static dogwatch.sim.contract.SystemId.SENSORS;
import static dogwatch.sim.contract.SystemId.SHIELDS;
import static dogwatch.sim.ship.rules.RoutineEffects.air;
import static dogwatch.sim.ship.rules.RoutineEffects.attention;
import static dogwatch.sim.ship.rules.RoutineEffects.battery;
import static dogwatch.sim.ship.rules.RoutineEffects.health;
import static dogwatch.sim.ship.rules.RoutineEffects.morale;
import static dogwatch.sim.ship.rules.RoutineEffects.parts;
import static dogwatch.sim.ship.rules.RoutineEffects.pay;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.PriceText;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.RoutineOptions;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.List;
import java.util.stream.Stream;

/** The calls that a wreck or a trader in a lane brings. Each of their lines has its own offer. */
final class LaneCalls {
    private static final int BOARDING_SECONDS = 6;

    /** The two rewards that the crew can choose between when they come alongside. */
    private record Offer(List<Effect> first, List<Effect> second) {}

    private static final List<Offer> WRECKS = List.of(
            new Offer(List.of(parts(1), health(HULL, -5)), List.of(pay(340), health(ENGINES, -8))),
            new Offer(List.of(pay(120), morale(8)), List.of(pay(380), morale(-10))),
            new Offer(List.of(parts(1), health(ENGINES, 10)), List.of(morale(12), pay(60))),
            new Offer(List.of(health(SENSORS, 15), parts(1), morale(-5)), List.of(pay(220), morale(3))),
            new Offer(List.of(pay(400), attention(50)), List.of(health(SHIELDS, 20), parts(1))),
            new Offer(List.of(parts(2), morale(-8)), List.of(health(HULL, 20), pay(100))));

    private static final List<Offer> TRADERS = List.of(
            new Offer(List.of(parts(2), pay(-420)), List.of(pay(300), air(-35))),
            new Offer(List.of(parts(1), air(-25)), List.of(parts(3), pay(-560))),
            new Offer(List.of(parts(1), pay(-260)), List.of(parts(-1), pay(380))),
            new Offer(List.of(parts(2), pay(-200), attention(45)), List.of(pay(220), morale(-4))),
            new Offer(List.of(pay(360), air(-50)), List.of(health(LIFE_SUPPORT, 25), pay(-90))),
            new Offer(List.of(health(HULL, 20), pay(-160)), List.of(battery(-80), pay(200))));

    private LaneCalls() {}

    static DecisionPlan wreck(ShipTransaction ship, Contact contact) {
        return call(ship, contact, "find.salvage", WRECKS, Portrait.LINDQVIST, "leave");
    }

    static DecisionPlan trader(ShipTransaction ship, Contact contact) {
        return call(ship, contact, "find.trade", TRADERS, Portrait.TRADER, "pass");
    }

    private static DecisionPlan call(
            ShipTransaction ship, Contact contact, String key, List<Offer> offers, Portrait face, String flyOn) {
        int turn = OpenDecisions.nextTurn(ship, key);
        Order alongside = Order.hold(BOARDING_SECONDS, Condition.Within.alongside(contact.id()));
        List<Option> ways = Stream.of(offers.get(turn).first(), offers.get(turn).second())
                .map(outcomes -> Option.of("", alongside, outcomes)
                        .withPrice(PriceText.ofDetour(contact.track().range(), outcomes)))
                .toList();
        return DecisionPlan.call(
                contact.id(),
                Speaker.of(Message.name("speaker", face), face),
                Message.of(key + "." + turn),
                Lists.plus(RoutineOptions.numbered(key + "." + turn, ways), Option.atOnce(flyOn)));
    }
}
