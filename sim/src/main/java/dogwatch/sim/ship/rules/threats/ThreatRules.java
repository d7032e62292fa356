package dogwatch.sim.ship.rules.threats;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.IncidentTasks;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.outcomes.OrderRules;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.Optional;

/** Handles inbound debris, flares and raiders, and raises the orders to defend against them. */
public final class ThreatRules {
    private static final int BRACED_SHIELDS = 150;

    /** Damaged shields are asked only for the output that this much power gives, which is the Brace preset's. */
    private static final int BRACING_POWER = 170;

    private static final String SHIELDS_ORDER = "-shields";
    private static final String CLEAR_ORDER = "-clear";

    private ThreatRules() {}

    public static void step(ShipTransaction ship) {
        for (Contact contact : ship.state().sensors().contacts()) {
            Strike strike = contact.strike();
            if (strike != null && strike.at() <= ship.now()) {
                arrive(ship, contact, strike);
            } else if (strike != null
                    && contact.visible()
                    && !contact.identified()
                    && ship.now() % ShipTime.millis(1) == 0) {
                orderLock(ship, contact, strike);
            } else if (strike != null
                    && contact.alarm() == Contact.Alarm.RELAYED
                    && ship.now() % ShipTime.millis(1) == 0) {
                // A station that was full when the warning came gets its order as soon as it has room.
                orderDefence(ship, contact);
            }
        }
    }

    private static void arrive(ShipTransaction ship, Contact contact, Strike strike) {
        IncidentPlan payload = requireNonNull(contact.payload());
        Optional<ActiveIncident> underWay = ship.state().activeIncidents().stream()
                .filter(incident -> incident.id().equals(contact.id()))
                .findFirst();
        // The strike may damage the shields, so the order to brace them is judged before it lands.
        ship.state()
                .task(defenceId(contact, strike) + SHIELDS_ORDER)
                .filter(Task::open)
                .ifPresent(brace -> OrderRules.judgeNow(ship, brace));
        IncidentPlan left = Impacts.strike(
                ship, contact, strike, underWay.map(ActiveIncident::plan).orElse(payload));
        Sensors sensors = ship.state().sensors();
        ship.set(
                contact.kind() == ContactKind.RAIDER
                        ? sensors.with(contact.withStrike(null))
                        : sensors.without(contact.id()));
        if (underWay.isPresent()) {
            Incidents.applyLastingEffects(ship, underWay.get());
        } else {
            Incidents.begin(ship, left);
        }
    }

    private static void orderLock(ShipTransaction ship, Contact contact, Strike strike) {
        String id = IncidentTasks.prefix(contact.id()) + "lock-" + contact.label();
        Order lock = Order.reach(new Condition.OfContact(contact.id(), Condition.ContactIs.LOCKED));
        raise(
                ship,
                TaskPlan.order(id, Message.of("order.lock", contact.label()), Message.of("order.lock.why"), lock),
                strike);
    }

    /** Raises the captain's orders to defend against a threat whose warning has reached everyone. */
    public static void orderDefence(ShipTransaction ship, Contact contact) {
        Strike strike = requireNonNull(contact.strike());
        String id = defenceId(contact, strike);
        Message room = ship.name(strike.room());
        if (contact.kind() == ContactKind.FLARE) {
            Impacts.circuitHit(strike)
                    .ifPresent(system -> raise(
                            ship,
                            TaskPlan.order(
                                    id + "-breaker",
                                    Message.of("order.open_breaker", ship.name(system)),
                                    Message.of("order.open_breaker.why"),
                                    Order.brace(new Condition.Breaker(system, true))),
                            strike));
            return;
        }
        Message why = Message.of("order.brace.why." + Keys.of(requireNonNull(contact.kind())), room);
        bracedShields(ship.state())
                .ifPresent(shields -> raise(
                        ship, TaskPlan.order(id + SHIELDS_ORDER, Message.of("order.brace"), why, shields), strike));
        Order clear = Order.brace(
                new Condition.OfRoom(strike.room(), Condition.RoomIs.EMPTY),
                new Condition.OfRoom(strike.room(), Condition.RoomIs.SHUT));
        // After a turn of the ship, it is another room that must be cleared.
        TaskAdmission.clear(
                ship,
                plan -> plan.id().equals(id + CLEAR_ORDER) && !plan.goals().equals(clear.goals()));
        raise(ship, TaskPlan.order(id + CLEAR_ORDER, Message.of("order.isolate", room), why, clear), strike);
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

    private static String defenceId(Contact contact, Strike strike) {
        return IncidentTasks.prefix(contact.id()) + strike.at();
    }

    private static void raise(ShipTransaction ship, TaskPlan plan, Strike strike) {
        int seconds = (int) Math.max(1, ShipTime.secondsLeft(strike.at() - ship.now()));
        if (ship.state().tasks().stream().noneMatch(task -> task.plan().id().equals(plan.id()) && !task.withdrawn())) {
            TaskAdmission.raiseIfThereIsRoom(ship, plan.withTimeLimit(seconds));
        }
    }
}
