package dogwatch.app.http.wire;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.decisions.CureChoices;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ship as scripts see it. It is separate from the ship's own records, so that those are free to change.
 *
 * @param now milliseconds into the watch
 * @param duration the watch's length in seconds
 * @param ending the id of the story's ending, once the watch is over and if it has one
 */
public record ShipReport(
        String watchId,
        String name,
        long now,
        int duration,
        ShipState.Standing standing,
        boolean paused,
        Posture posture,
        double glitchIntensity,
        List<SystemState> systems,
        List<Incident> incidents,
        List<StationReport> stations,
        List<HandReport> hands,
        List<CircuitReport> circuits,
        List<RoomReport> rooms,
        List<ContactReport> contacts,
        List<ObjectiveReport> objectives,
        double battery,
        double reserve,
        double attention,
        double distance,
        double morale,
        double pay,
        int parts,
        WatchDifficulty difficulty,
        CourseReport course,
        List<DecisionReport> decisions,
        @Nullable String ending,
        int score) {
    /** One station. The player is null while the AI crew hold it. */
    public record StationReport(Station id, @Nullable String player, boolean open) {}

    /** One hand. The player is null while the AI crew hold it. */
    public record HandReport(
            HandId id, @Nullable String player, @Nullable Tool tool) {}

    /** One circuit. {@code power} is the setting, and {@code delivered} is what reaches the system. */
    public record CircuitReport(
            SystemId id, int power, double delivered, int coolant, double heat, boolean breakerOpen) {}

    /** One room. The pressure is in kilopascals. */
    public record RoomReport(
            Compartment id,
            double pressure,
            boolean breathable,
            boolean burning,
            boolean breached,
            boolean shut,
            boolean venting,
            List<String> crew) {}

    /** One sensor contact. The kind is null until it has been classified. */
    public record ContactReport(
            String id, String label, @Nullable ContactKind kind, double bearing, double range, boolean locked) {}

    /** One objective. {@code met} is null while it is undecided. */
    public record ObjectiveReport(
            String id,
            String title,
            boolean optional,
            @Nullable Boolean met) {}

    /** Where the ship is going. The contact is the one that it closes with or runs from. */
    public record CourseReport(
            Lane lane,
            Heading.Kind heading,
            @Nullable String contactId,
            @Nullable Side turning,
            @Nullable ForkReport fork) {}

    /** The next fork, so many kilometres ahead. {@code chosen} is null until a lane has been chosen. */
    public record ForkReport(
            double kilometres,
            List<LaneReport> lanes,
            @Nullable Lane chosen) {}

    /** One lane of a fork. {@code holds} is null until Sensors has classified what lies in it. */
    public record LaneReport(Lane id, @Nullable ContactKind holds) {}

    /** A call or a fork that waits for an answer. */
    public record DecisionReport(
            String id,
            DecisionPlan.Kind type,
            Message speaker,
            Message text,
            List<OptionReport> options,
            String defaultOption,
            @Nullable Long expiresAt) {}

    /** One answer. {@code locked} says what it needs, and is null if it can be taken. */
    public record OptionReport(
            String id,
            Message text,
            Message price,
            @Nullable Message locked,
            long votes) {}

    public static ShipReport of(ShipView view) {
        ShipState ship = view.state().seenFrom(null);
        return new ShipReport(
                view.watchId(),
                ship.scenario().name(),
                ship.now(),
                ship.scenario().duration(),
                ship.standing(),
                ship.moderation().paused(),
                ship.posture(),
                ship.glitchIntensity(),
                ship.systems(),
                ship.incidents(),
                ship.posts().stream()
                        .map(post -> new StationReport(post.station(), post.player(), post.open(ship.now())))
                        .toList(),
                ship.hands().seats().stream()
                        .map(seat -> new HandReport(seat.id(), seat.player(), seat.tool()))
                        .toList(),
                ship.power().circuits().stream().map(ShipReport::circuit).toList(),
                ship.interior().rooms().stream()
                        .map(room -> room(ship.interior(), room))
                        .toList(),
                ship.sensors().contacts().stream().map(ShipReport::contact).toList(),
                ship.objectives().stream()
                        .map(objective -> objective(ship, objective))
                        .toList(),
                ship.gauge(Gauge.BATTERY),
                ship.gauge(Gauge.RESERVE),
                ship.gauge(Gauge.ATTENTION),
                ship.gauge(Gauge.DISTANCE),
                ship.gauge(Gauge.MORALE),
                ship.gauge(Gauge.PAY),
                ship.supplies().allParts(),
                ship.difficulty(),
                course(view.state().seenFrom(Station.COMMAND)),
                ship.decisions().stream()
                        .map(decision -> decision(ship, decision))
                        .toList(),
                ship.ending().map(StoryEnding::id).orElse(null),
                Scoring.of(ship).total());
    }

    private static CourseReport course(ShipState ship) {
        Course course = ship.course();
        Course.Turn turn = course.turn();
        Fork fork = course.fork();
        return new CourseReport(
                course.lane(),
                course.heading().kind(),
                course.heading().contactId(),
                turn == null ? null : turn.side(),
                fork == null ? null : fork(ship, fork));
    }

    private static ForkReport fork(ShipState ship, Fork fork) {
        return new ForkReport(
                fork.kilometres(),
                fork.lanes().stream()
                        .map(lane -> new LaneReport(
                                lane,
                                ship.sensors()
                                        .contact(fork.contactIn(lane))
                                        .map(Contact::kind)
                                        .orElse(null)))
                        .toList(),
                fork.chosen());
    }

    private static DecisionReport decision(ShipState ship, Decision decision) {
        DecisionPlan plan = decision.plan();
        return new DecisionReport(
                plan.id(),
                plan.kind(),
                plan.speaker().name(),
                plan.text(),
                plan.options().stream()
                        .map(option -> new OptionReport(
                                option.id(),
                                option.text(),
                                option.price(),
                                CureChoices.lock(ship, option).orElse(null),
                                decision.votesFor(option)))
                        .toList(),
                plan.defaultOption(),
                decision.expiresAt());
    }

    private static CircuitReport circuit(Circuit circuit) {
        CircuitSetting setting = circuit.setting();
        return new CircuitReport(
                circuit.system(),
                setting.power(),
                circuit.delivered(),
                setting.coolant(),
                circuit.heat(),
                setting.open());
    }

    private static RoomReport room(Interior interior, Room room) {
        return new RoomReport(
                room.id(),
                room.pressure(),
                room.breathable(),
                room.burning(),
                room.holed(),
                interior.sealed(room.id()),
                room.venting(),
                interior.peopleIn(room.id()).stream().map(Person::name).toList());
    }

    private static ContactReport contact(Contact contact) {
        return new ContactReport(
                contact.id(),
                contact.label(),
                contact.kind(),
                contact.track().bearing(),
                contact.track().range(),
                contact.plot().locked());
    }

    private static ObjectiveReport objective(ShipState ship, Objective objective) {
        return new ObjectiveReport(
                objective.id(),
                objective.title(),
                objective.optional(),
                ship.progress().of(objective).map(WatchProgress.Settled::met).orElse(null));
    }
}
