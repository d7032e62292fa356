package dogwatch.sim.ship.rules.hands;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.Optional;

/** How a hand gets through a shut door: by knocking, which is a request to Life support, or by cranking it. */
public final class HandDoors {
    public static final long CRANK_MILLIS = 6000;

    private static final int KNOCK_SECONDS = 12;

    private HandDoors() {}

    /** Returns the hand whose knock raised the task, if one did. */
    public static Optional<HandSeat> knocker(ShipState ship, Task task) {
        return ship.hands().seats().stream()
                .filter(seat -> seat.work() instanceof HandWork.Knocking knock
                        && knock.taskId().equals(task.id()))
                .findFirst();
    }

    static void knock(ShipTransaction ship, HandSeat seat, Door door) {
        Compartment beyond = beyond(ship, seat, door);
        if (seat.work() instanceof HandWork.Knocking knock && knock.door() == door) {
            throw ship.refusal("refused.asked", ship.name(Station.LIFE_SUPPORT));
        }
        HandRules.dropWork(ship, seat);
        Tool tool = seat.tool();
        Message why = tool == null ? Message.of("hand.knock.why") : Message.of("hand.knock.why_tool", tool.title());
        Option open = Option.atOnce(Requests.AGREE)
                .withText(Message.of("hand.knock.open"))
                .withPrice(Message.of("hand.knock.price"));
        TaskPlan plan = TaskPlan.of(
                        "request~knock-" + Keys.of(seat.id()),
                        Message.of("hand.knock", seat.holder(), ship.name(beyond)),
                        why,
                        Station.LIFE_SUPPORT)
                .withTimeLimit(KNOCK_SECONDS)
                .offering(List.of(open, Option.atOnce(Option.DECLINE)));
        Task task = TaskAdmission.raiseNow(ship, plan.withTerms(plan.terms().withUrgency(TaskTerms.Urgency.REQUESTED)))
                .orElseThrow(() -> ship.refusal("note.task_cap", TaskAdmission.MOST_TASKS));
        waitAt(ship, seat.withWork(new HandWork.Knocking(door, task.id())), beyond);
    }

    static void crank(ShipTransaction ship, HandSeat seat, Door door) {
        Compartment beyond = beyond(ship, seat, door);
        if (ship.state().interior().person(seat.id().crewName()).down()) {
            throw ship.refusal("hand.refused.down");
        } else if (!(seat.work() instanceof HandWork.Cranking crank && crank.door() == door)) {
            HandRules.dropWork(ship, seat);
            waitAt(ship, seat.withWork(new HandWork.Cranking(door, ship.now() + CRANK_MILLIS)), beyond);
        }
    }

    /** Returns the room behind the door, and refuses unless the hand is at it and it can be opened. */
    private static Compartment beyond(ShipTransaction ship, HandSeat seat, Door door) {
        Compartment here = ship.state().interior().person(seat.id().crewName()).room();
        if (!door.touches(here)) {
            throw ship.refusal("hand.refused.far_door");
        } else if (ship.state().interior().open(door)) {
            throw ship.refusal("hand.refused.open_door");
        } else if (ship.state().refits().bars(door)) {
            throw ship.refusal("refused.blast_doors");
        }
        return door.beyond(here);
    }

    /** Has the hand go through as soon as the door opens, and on to their goal if that lies behind it. */
    private static void waitAt(ShipTransaction ship, HandSeat seat, Compartment beyond) {
        ship.set(seat);
        Person person = ship.state().interior().person(seat.id().crewName());
        if (person.doorAhead().filter(door -> door.touches(beyond)).isEmpty()) {
            HandRules.head(ship, person, beyond);
        }
    }

    static void step(ShipTransaction ship, HandSeat seat, HandWork.Knocking knock) {
        Task task = Tasks.known(ship.state(), knock.taskId());
        if (task.status() == TaskStatus.SUCCEEDED && !ship.state().refits().bars(knock.door())) {
            pass(ship, seat, knock.door());
        } else if (ship.state().interior().open(knock.door())) {
            HandRules.dropWork(ship, seat);
        } else if (!task.open()) {
            ship.set(seat.withWork(null)
                    .told(ship.now(), HandNews.Kind.TURNED_AWAY, task.overdue(ship.now()) ? "no_answer" : "declined"));
        }
    }

    static void step(ShipTransaction ship, HandSeat seat, HandWork.Cranking crank) {
        if (ship.state().interior().open(crank.door()) || ship.state().refits().bars(crank.door())) {
            ship.set(seat.withWork(null));
        } else if (ship.now() >= crank.doneAt()) {
            ship.note(
                    NoteKind.PLAIN,
                    "hand.note.cranked",
                    seat.holder(),
                    ship.name(crank.door().one()));
            pass(ship, seat, crank.door());
        }
    }

    private static void pass(ShipTransaction ship, HandSeat seat, Door door) {
        ship.set(ship.state().interior().with(door, true));
        ship.set(seat.withWork(null).told(ship.now(), HandNews.Kind.PLAIN, "door_open"));
        Person person = ship.state().interior().person(seat.id().crewName());
        HandRules.head(ship, person, person.goal());
    }
}
