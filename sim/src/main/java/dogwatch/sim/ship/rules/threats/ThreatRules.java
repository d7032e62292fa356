package dogwatch.sim.ship.rules.threats;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.Task;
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

    private static final String SHIELDS_ORDER = "-shields";
    /** With less time than this before the hit, nobody could read a card and act on it, so none is raised. */
    private static final long SHORTEST_NOTICE_MILLIS = 3000;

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

    /** Raises the tasks of the ship's defence against a threat whose warning has reached everyone. */
    public static void orderDefence(ShipTransaction ship, Contact contact) {
        Strike strike = requireNonNull(contact.strike());
        String id = defenceId(contact, strike);
        if (contact.kind() == ContactKind.FLARE) {
            Impacts.circuitHit(strike)
                    .ifPresent(system -> raise(ship, DefenceTasks.ofCircuit(id + "-breaker", system), strike));
            return;
        }
        DefenceTasks.ofEngineering(id + SHIELDS_ORDER, ship.state(), contact)
                .ifPresent(plan -> raise(ship, plan, strike));
        // After a turn of the ship, it is another room that must be cleared.
        TaskPlan clear = DefenceTasks.ofRoom(id + "-clear-" + Keys.of(strike.room()), contact);
        TaskAdmission.clear(
                ship, plan -> plan.id().startsWith(id + "-clear") && !plan.id().equals(clear.id()));
        raise(ship, clear, strike);
    }

    private static String defenceId(Contact contact, Strike strike) {
        return IncidentTasks.prefix(contact.id()) + strike.at();
    }

    private static void raise(ShipTransaction ship, TaskPlan plan, Strike strike) {
        if (strike.at() - ship.now() < SHORTEST_NOTICE_MILLIS) {
            return;
        }
        int seconds = (int) ShipTime.secondsLeft(strike.at() - ship.now());
        // One that was withdrawn by a turn comes again if the ship turns back, but not one that the crew have dropped.
        if (ship.state().tasks().stream()
                .noneMatch(task -> task.plan().id().equals(plan.id())
                        && (!task.withdrawn()
                                || Option.DECLINE.equals(task.plan().terms().cure())))) {
            TaskAdmission.raiseIfThereIsRoom(ship, plan.withTimeLimit(seconds));
        }
    }
}
