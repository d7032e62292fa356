package dogwatch.viewmodels.command;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.viewmodels.kit.ControlResult;
import dogwatch.viewmodels.kit.PredictedShip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Command panel's state: the selected control and contact, and the command that each control would send. */
public final class CommandModel {
    private final PredictedShip predicted;
    private final Consumer<CommandEvent> events;
    private final ControlCursor cursor = new ControlCursor();
    private @Nullable ShipState reported;
    /** The contact that the player has picked. Until there is one, the panel picks for them. */
    private @Nullable String pickedId;

    public CommandModel(Consumer<ShipCommand> send, Consumer<CommandEvent> events) {
        this.predicted = new PredictedShip(send, CommandModel::settings);
        this.events = events;
    }

    private static Object settings(ShipState ship) {
        Course course = ship.course();
        return List.of(
                Optional.ofNullable(course.fork()).map(Fork::chosen),
                course.heading(),
                Optional.ofNullable(course.turn()).map(Course.Turn::side),
                ship.posture(),
                ship.tasks().stream()
                        .filter(task -> task.plan().terms().urgency() == TaskTerms.Urgency.REQUESTED)
                        .count());
    }

    ShipState ship() {
        return predicted.ship();
    }

    public void show(ShipState ship) {
        predicted.show(ship);
        if (reported != null) {
            CommandEvent.between(reported, ship).forEach(events);
        }
        reported = ship;
        if (!present(cursor.control())) {
            cursor.select(present(CommandControl.LANE_1) ? CommandControl.LANE_1 : CommandControl.HOLD);
        }
    }

    /** Advances time, and returns whether the panel needs drawing again. */
    public boolean pass(double seconds) {
        return predicted.pass(seconds);
    }

    public CommandControl selected() {
        return cursor.control();
    }

    /** Whether the control is on the panel now. A lane is there only while the coming fork has it. */
    public boolean present(CommandControl control) {
        return !CommandControl.LANES.contains(control) || lane(control).isPresent();
    }

    public Optional<Lane> lane(CommandControl control) {
        int index = CommandControl.LANES.indexOf(control);
        return Optional.ofNullable(ship().course().fork())
                .filter(fork -> index >= 0 && index < fork.lanes().size())
                .map(fork -> fork.lanes().get(index));
    }

    /** Returns the contacts that the ship could steer by. Those in the lanes ahead are reached by choosing the lane. */
    public List<Contact> contacts() {
        return Lists.without(ship().sensors().contacts(), contact -> ShipTravel.inALaneAhead(ship(), contact.id()));
    }

    /** Returns the player's pick, or else the contact that an order names, the one steered by, or the nearest. */
    public Optional<Contact> contact() {
        List<Contact> all = contacts();
        Stream<String> preferred = Stream.of(
                        Stream.ofNullable(pickedId),
                        ship().orderGoals().stream().flatMap(goal -> contactOf(goal).stream()),
                        Stream.ofNullable(ship().course().heading().contactId()))
                .flatMap(ids -> ids);
        return preferred
                .flatMap(id -> all.stream().filter(contact -> contact.id().equals(id)))
                .findFirst()
                .or(() -> all.stream()
                        .min(Comparator.comparingDouble(
                                contact -> contact.track().range())));
    }

    /** Returns the room that the next hit will land on once any turn is done. */
    public Optional<Compartment> roomAtRisk() {
        Course.Turn turn = ship().course().turn();
        return ShipTurns.threat(ship())
                .map(Contact::strike)
                .map(strike -> turn == null ? strike.room() : turn.side().takes(strike.room()));
    }

    /** Returns the contact that Sensors would be asked to lock: one that is coming in, or else the selected one. */
    Optional<Contact> contactToLock() {
        return contacts().stream()
                .filter(contact -> contact.track().inbound() && !contact.plot().locked())
                .min(Comparator.comparingDouble(contact -> contact.track().range()))
                .or(this::contact);
    }

    /** Returns the command that a control sends, or empty if it has nothing to act on. */
    public Optional<? extends RuleCommand> command(CommandControl control) {
        return switch (control) {
            case LANE_1, LANE_2, LANE_3 -> lane(control).map(CaptainCommand.ChooseLane::new);
            case CONTACT -> Optional.empty();
            case CLOSE -> contact().map(contact -> CaptainCommand.SetHeading.to(Heading.closing(contact.id())));
            case RUN -> contact().map(contact -> CaptainCommand.SetHeading.to(Heading.running(contact.id())));
            case HOLD -> Optional.of(CaptainCommand.SetHeading.to(Heading.COURSE));
            case STOP -> Optional.of(CaptainCommand.SetHeading.to(Heading.STOP));
            case PORT -> Optional.of(new CaptainCommand.TurnShip(Side.PORT));
            case STARBOARD -> Optional.of(new CaptainCommand.TurnShip(Side.STARBOARD));
            case SHIELDS -> Optional.of(CrewCommand.Ask.forPower(Station.COMMAND, SystemId.SHIELDS));
            case ENGINES -> Optional.of(CrewCommand.Ask.forPower(Station.COMMAND, SystemId.ENGINES));
            case QUIET -> ask(Request.QUIET);
            case LOOK_FAR -> ask(Request.LOOK_FAR);
            case GO_DARK -> ask(Request.GO_DARK);
            case LOCK ->
                contactToLock().map(contact -> CrewCommand.Ask.about(Station.COMMAND, Request.LOCK, contact.id()));
            case CLEAR_ROOM -> roomAtRisk().map(room -> CrewCommand.Ask.toClear(Station.COMMAND, room));
            case SHUT_ALL -> ask(Request.SHUT_ALL);
            case REPORT_ROOMS -> ask(Request.REPORT_ROOMS);
            case GREEN -> Optional.of(new CaptainCommand.SetAlert(Posture.GREEN));
            case YELLOW -> Optional.of(new CaptainCommand.SetAlert(Posture.YELLOW));
            case RED -> Optional.of(new CaptainCommand.SetAlert(Posture.RED));
        };
    }

    private static Optional<CrewCommand.Ask> ask(Request request) {
        return Optional.of(CrewCommand.Ask.of(Station.COMMAND, request));
    }

    /** Returns why the ship would refuse the control's command now, if it would. */
    public Optional<Message> refusal(CommandControl control) {
        return command(control).flatMap(command -> PredictedShip.refusal(ship(), command));
    }

    /** Returns the control that would meet a goal, if one on this panel would. */
    public static Optional<CommandControl> controlFor(Condition goal) {
        if (goal instanceof Condition.Within) {
            return Optional.of(CommandControl.CLOSE);
        } else if (goal instanceof Condition.OfHeading wish) {
            return Optional.of(CommandControl.of(wish.heading().kind()));
        }
        return goal instanceof Condition.OfPosture wish
                ? Optional.of(CommandControl.of(wish.posture()))
                : Optional.empty();
    }

    private static Optional<String> contactOf(Condition goal) {
        if (goal instanceof Condition.Within wish) {
            return Optional.of(wish.contactId());
        }
        return goal instanceof Condition.OfHeading wish
                ? Optional.ofNullable(wish.heading().contactId())
                : Optional.empty();
    }

    /** Returns the control that an open order needs next. It is the contact's while another contact is selected. */
    public boolean wanted(CommandControl control) {
        return ship().orderGoals().stream()
                .filter(goal -> !ship().meets(goal))
                .anyMatch(goal -> nextStep(goal).equals(Optional.of(control)));
    }

    private Optional<CommandControl> nextStep(Condition goal) {
        Optional<String> named = contactOf(goal);
        return named.isEmpty() || named.equals(contact().map(Contact::id))
                ? controlFor(goal)
                : Optional.of(CommandControl.CONTACT);
    }

    /** Selects the control and the contact that would meet a goal, without working the control. */
    public void point(Condition goal) {
        contactOf(goal).flatMap(ship().sensors()::contact).ifPresent(contact -> pickedId = contact.id());
        controlFor(goal).ifPresent(cursor::select);
    }

    public void move(int down, int across) {
        events.accept(cursor.move(down, across, this::present) ? CommandEvent.MOVED : CommandEvent.NOTHING);
    }

    public void selectContact(String id) {
        pickedId = id;
        events.accept(CommandEvent.MOVED);
    }

    /** Selects a control and works it. */
    public ControlResult work(CommandControl control) {
        if (present(control)) {
            cursor.select(control);
        }
        ControlResult result = control == CommandControl.CONTACT
                ? nextContact()
                : command(control).map(this::send).orElse(ControlResult.REFUSED);
        events.accept(
                switch (result) {
                    case DONE -> CommandEvent.ofWorking(control);
                    case UNCHANGED -> CommandEvent.NOTHING;
                    case REFUSED -> CommandEvent.REFUSED;
                });
        return result;
    }

    /** A refused command is not sent, since the panel already shows the reason. */
    private ControlResult send(RuleCommand command) {
        return PredictedShip.allows(ship(), command) ? predicted.send(command) : ControlResult.REFUSED;
    }

    private ControlResult nextContact() {
        List<Contact> all = contacts();
        if (all.size() < 2) {
            return ControlResult.UNCHANGED;
        }
        pickedId =
                all.get((all.indexOf(contact().orElseThrow()) + 1) % all.size()).id();
        return ControlResult.DONE;
    }
}
