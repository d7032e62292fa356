package dogwatch.sim.ship.rules.requests;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Requests between stations. Each is a task for the station that is asked, which may meet it or decline. */
public final class Requests {
    /** The id of the option with which a request is met. */
    public static final String AGREE = "agree";

    private static final int TIME_LIMIT = 55;
    private static final int HOLD = 15;
    private static final int POWER_HOLD = 30;
    private static final int BOOSTED_POWER = 150;
    private static final int QUIET_POWER = 30;

    private Requests() {}

    /** Returns the request in words, as in "More power to the shields". */
    public static Message title(ShipState ship, CrewCommand.Ask ask) {
        return Message.of("request." + Keys.of(ask.request()), subject(ship, ask));
    }

    /** Returns the task that the request has raised, while it is open. */
    public static Optional<Task> open(ShipState ship, CrewCommand.Ask ask) {
        String id = id(ask);
        return ship.openTasks().stream()
                .filter(task -> task.plan().id().equals(id))
                .findFirst();
    }

    public static void ask(ShipTransaction ship, CrewCommand.Ask ask) {
        ShipState state = ship.state();
        Station asked = ask.request().to();
        Option agree = agreement(state, ask);
        if (asked == ask.from()) {
            throw ship.refusal("refused.own_station", ship.name(asked));
        } else if (open(state, ask).isPresent()) {
            throw ship.refusal("refused.asked", ship.name(asked));
        }
        TaskPlan plan = TaskPlan.of(id(ask), title(state, ask), Message.of("request.why", ship.name(ask.from())), asked)
                .withTimeLimit(TIME_LIMIT + secondsToArrive(state, ask))
                .offering(List.of(agree, Option.atOnce(Option.DECLINE)));
        TaskAdmission.force(ship, plan.withTerms(plan.terms().withUrgency(TaskTerms.Urgency.REQUESTED)));
    }

    private static int secondsToArrive(ShipState ship, CrewCommand.Ask ask) {
        return ask.request() == Request.CLOSE_WITH
                ? (int) contact(ship, ask).track().range()
                : 0;
    }

    private static Option agreement(ShipState ship, CrewCommand.Ask ask) {
        return switch (ask.request()) {
            case POWER ->
                Option.byOrder(
                        AGREE,
                        Order.hold(
                                POWER_HOLD,
                                Condition.OfSystem.powerAtLeast(
                                        ship.power()
                                                .circuit(needed(ask.system(), "system"))
                                                .system(),
                                        BOOSTED_POWER)));
            case QUIET ->
                holding(
                        Condition.OfSystem.powerAtMost(SystemId.ENGINES, QUIET_POWER),
                        Condition.OfSystem.powerAtMost(SystemId.COMMS, QUIET_POWER));
            case LOOK_FAR -> holding(new Condition.Sensing(true));
            case GO_DARK -> holding(new Condition.Sensing(false));
            case LOCK ->
                Option.byOrder(
                        AGREE,
                        Order.reach(new Condition.OfContact(contact(ship, ask).id(), Condition.ContactIs.LOCKED)));
            case CLEAR_ROOM ->
                holding(
                        new Condition.OfRoom(needed(ask.room(), "room"), Condition.RoomIs.EMPTY),
                        new Condition.OfRoom(needed(ask.room(), "room"), Condition.RoomIs.SHUT));
            case SHUT_ALL -> holding(new Condition.OfRoom(Compartment.CORRIDOR, Condition.RoomIs.SHUT));
            case REPORT_ROOMS -> Option.atOnce(AGREE, new Effect.ReportRooms()).withText(Message.of("option.report"));
            case STOP -> holding(new Condition.OfHeading(Heading.STOP));
            case CLOSE_WITH ->
                holding(Condition.Within.alongside(contact(ship, ask).id()));
            case RED_ALERT -> holding(new Condition.OfPosture(Posture.RED));
            case STAND_DOWN -> holding(new Condition.OfPosture(Posture.GREEN));
        };
    }

    private static Option holding(Condition... goals) {
        return Option.byOrder(AGREE, Order.hold(HOLD, goals));
    }

    private static Message subject(ShipState ship, CrewCommand.Ask ask) {
        return switch (ask.request()) {
            case POWER -> Message.name("system", needed(ask.system(), "system"));
            case CLEAR_ROOM -> Message.name("room", needed(ask.room(), "room"));
            case LOCK, CLOSE_WITH -> Message.literal(contact(ship, ask).label());
            default -> Message.literal("");
        };
    }

    /** Returns the id of the plan of the task that the request raises. */
    public static String id(CrewCommand.Ask ask) {
        String subject = switch (ask.request()) {
            case POWER -> "-" + Keys.of(needed(ask.system(), "system"));
            case CLEAR_ROOM -> "-" + Keys.of(needed(ask.room(), "room"));
            case LOCK, CLOSE_WITH -> "-" + needed(ask.contactId(), "contact_id");
            default -> "";
        };
        return "request~" + Keys.of(ask.request()) + subject;
    }

    private static Contact contact(ShipState ship, CrewCommand.Ask ask) {
        return ship.sensors()
                .contact(needed(ask.contactId(), "contact_id"))
                .filter(Contact::charted)
                .orElseThrow(() -> new RefusedException(Message.of("refused.no_contact")));
    }

    private static <T> T needed(@Nullable T subject, String field) {
        if (subject == null) {
            throw new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.request_needs", field));
        }
        return subject;
    }
}
