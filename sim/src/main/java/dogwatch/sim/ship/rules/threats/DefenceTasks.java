package dogwatch.sim.ship.rules.threats;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tasks that a coming hit raises. Each is judged on how things stand when it lands. */
final class DefenceTasks {
    private static final int BRACED_SHIELDS = 150;
    private static final int RUNNING_ENGINES = 150;

    /** Damaged shields are asked only for the output that this much power gives, which is the Brace preset's. */
    private static final int BRACING_POWER = 170;

    private DefenceTasks() {}

    static TaskPlan ofCircuit(String id, SystemId system) {
        Message name = Message.name("system", system);
        return plan(
                id,
                Message.of("defence.flare", name),
                Message.of("defence.flare.why"),
                Option.byOrder("cut_off", Order.brace(new Condition.Breaker(system, true))),
                takeIt(Message.of("price.flare_runs_through", name)));
    }

    /** Returns Engineering's task, or empty if neither the shields nor the engines are worth any power. */
    static Optional<TaskPlan> ofEngineering(String id, ShipState ship, Contact threat) {
        List<Option> cures = new ArrayList<>();
        bracedShields(ship)
                .ifPresent(order -> cures.add(Option.byOrder("brace", order).withPrice(Message.of("price.brace"))));
        if (ship.healthFraction(SystemId.ENGINES) > 0) {
            Order run = Order.brace(
                    Condition.OfSystem.powerAtLeast(SystemId.ENGINES, RUNNING_ENGINES),
                    new Condition.OfHeading(Heading.running(threat.id())));
            cures.add(Option.byOrder("run", run).withPrice(Message.of("price.run")));
        }
        if (cures.isEmpty()) {
            return Optional.empty();
        }
        cures.add(takeIt(Message.of("price.hit_as_we_are")));
        return Optional.of(
                plan(id, title(threat), Message.of("defence.engineering.why"), cures.toArray(Option[]::new)));
    }

    static TaskPlan ofRoom(String id, Contact threat) {
        Compartment room = requireNonNull(threat.strike()).room();
        Condition shut = new Condition.OfRoom(room, Condition.RoomIs.SHUT);
        return plan(
                id,
                Message.of(
                        "defence.room",
                        Message.name("contact", requireNonNull(threat.kind())),
                        Message.name("room", room)),
                Message.of("defence.room.why"),
                Option.byOrder("clear", Order.brace(new Condition.OfRoom(room, Condition.RoomIs.EMPTY), shut))
                        .withPrice(Message.of("price.clear")),
                Option.byOrder("shut", Order.brace(shut)).withPrice(Message.of("price.shut")));
    }

    private static Message title(Contact threat) {
        return Message.of("defence.engineering", Message.name("contact", requireNonNull(threat.kind())));
    }

    private static Option takeIt(Message price) {
        return Option.atOnce(Option.DECLINE)
                .withText(Message.of("option.take_it"))
                .withPrice(price);
    }

    private static TaskPlan plan(String id, Message title, Message why, Option... cures) {
        return TaskPlan.order(id, title, why, requireNonNull(cures[0].order())).offering(List.of(cures));
    }

    /** Returns the order to brace the shields, or empty if they are too weak to be worth any power. */
    private static Optional<Order> bracedShields(ShipState ship) {
        int steps = (int) (BRACING_POWER * ship.healthFraction(SystemId.SHIELDS) / CircuitSetting.POWER_STEP);
        int output = Math.min(BRACED_SHIELDS, steps * CircuitSetting.POWER_STEP);
        Condition enoughOutput = Condition.OfSystem.outputAtLeast(SystemId.SHIELDS, output);
        if (output == BRACED_SHIELDS) {
            return Optional.of(Order.brace(enoughOutput));
        }
        // If the shields are repaired before the strike, the lower output alone would no longer be a brace.
        Condition enoughPower = Condition.OfSystem.powerAtLeast(SystemId.SHIELDS, BRACED_SHIELDS);
        return output == 0 ? Optional.empty() : Optional.of(Order.brace(enoughOutput, enoughPower));
    }
}
