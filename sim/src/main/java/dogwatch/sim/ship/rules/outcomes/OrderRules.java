package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import java.util.ArrayList;
import java.util.List;

/** Judges orders, which are met on the panels alone. */
public final class OrderRules {
    private static final long BEARING_MILLIS = 40_000;

    private OrderRules() {}

    /** Ends an order that is judged when its time is up, on how things stand at this moment. */
    public static void judgeNow(ShipTransaction ship, Task task) {
        task.plan().order().ifPresent(order -> judge(ship, task.withExpiresAt(ship.now()), order));
    }

    static void judge(ShipTransaction ship, Task task, Order order) {
        ShipState state = ship.state();
        // An order with no goals is met by choosing one of its cures, and otherwise only expires.
        boolean met = !order.goals().isEmpty() && state.meetsAll(order.goals());
        long since = task.work() instanceof Task.Holding holding ? holding.since() : ship.now();
        boolean due = order.judgedAtExpiry()
                ? task.overdue(ship.now())
                : ship.now() - since >= ShipTime.millis(order.holdSeconds());
        String holder = state.post(task.plan().station()).holder();
        if (met && due) {
            TaskOutcomes.meetOrder(ship, task.taken(holder, since, new Task.Holding(since)));
        } else if (met && task.work() == null) {
            ship.put(task.taken(holder, since, new Task.Holding(since)));
        } else if (!met && task.overdue(ship.now())) {
            TaskOutcomes.expire(ship, task);
        } else if (!met && task.work() != null) {
            ship.put(task.released());
        }
    }

    /**
     * Charts each contact that an order has long been waiting for, so that Command can steer for it. Otherwise a ship
     * that flew past one unseen could never find it again.
     */
    public static void giveBearings(ShipTransaction ship) {
        if (!ship.scenario().script().course().placed()) {
            return;
        }
        for (Task task : ship.state().openTasks()) {
            if (task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE
                    || ship.now() - task.createdAt() < BEARING_MILLIS) {
                continue;
            }
            for (Condition goal : task.plan().goals()) {
                Sensors sensors = ship.state().sensors();
                goal.contact()
                        .flatMap(sensors::contact)
                        .filter(contact ->
                                !contact.charted() && !contact.track().inbound())
                        .ifPresent(contact -> {
                            ship.set(sensors.with(
                                    contact.withPlot(contact.plot().withStage(ContactKnowledge.Stage.BLIP))));
                            ship.note(NoteKind.CALL, "note.bearing", contact.label());
                        });
            }
        }
    }

    /** Keeps a call on the spectrum for exactly as long as an open order asks for it. */
    static void keepCalls(ShipTransaction ship, List<Task> open) {
        List<String> asked = new ArrayList<>();
        for (Task task : open) {
            task.plan().goals().forEach(goal -> addCalls(goal, asked));
        }
        for (String id : asked) {
            if (ship.state().sensors().carrier(id).isEmpty()) {
                Contacts.transmit(ship, id, CarrierSignal.Kind.CALL);
            }
        }
        Sensors sensors = ship.state().sensors();
        if (!sensors.carriers().isEmpty()) {
            ship.set(sensors.withCarriers(Lists.without(
                    sensors.carriers(),
                    carrier -> carrier.kind() == CarrierSignal.Kind.CALL && !asked.contains(carrier.id()))));
        }
    }

    private static void addCalls(Condition goal, List<String> asked) {
        if (goal instanceof Condition.Tuned tuned) {
            asked.add(tuned.carrierId());
        } else if (goal instanceof Condition.Any any) {
            any.branches().forEach(branch -> addCalls(branch, asked));
        }
    }
}
