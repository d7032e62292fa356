package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import java.util.List;
import java.util.stream.Stream;

/** Ships for the tests of the plan and of the screens that draw it. */
public final class TestShips {
    private TestShips() {}

    public static ShipState quiet(Objective... objectives) {
        return begin(Script.blank().withObjectives(List.of(objectives)));
    }

    /** A ship 30 km from a fork into a debris field with a wreck, open space with a raider, and an empty nebula. */
    public static ShipState nearAFork() {
        CoursePlan.ForkPlan fork = new CoursePlan.ForkPlan(
                0,
                30,
                List.of(
                        new CoursePlan.Branch(Lane.DEBRIS_FIELD, ContactKind.DERELICT),
                        new CoursePlan.Branch(Lane.OPEN_SPACE, ContactKind.RAIDER),
                        new CoursePlan.Branch(Lane.NEBULA, ContactKind.ECHO)));
        return begin(Script.blank().withCourse(new CoursePlan(true, List.of(fork), List.of())));
    }

    public static ShipState classified(ShipState ship, String contactId) {
        Contact contact = ship.sensors().contact(contactId).orElseThrow();
        return ship.withSensors(ship.sensors()
                .with(contact.withPlot(new ContactKnowledge(ContactKnowledge.Stage.IDENTIFIED, 1, null, false))));
    }

    private static ShipState begin(Script script) {
        List<SystemState> systems = Stream.of(SystemId.values())
                .map(id -> SystemState.of(id, SystemState.FULL, false))
                .toList();
        return ShipSimulation.begin(
                        new Scenario(
                                "Trial", "", 120, Posture.GREEN, 0, systems, List.of(), List.of(), List.of(), script),
                        1)
                .state();
    }

    public static ShipState after(ShipState ship, RuleCommand... commands) {
        ShipState state = ship;
        for (RuleCommand command : commands) {
            state = ShipSimulation.apply(state, command).state();
        }
        return state;
    }

    public static ShipState later(ShipState ship, double seconds) {
        return ShipSimulation.advance(ship, ShipTime.millis(seconds)).state();
    }

    public static RuleCommand incident(Incident.Type type, Incident.Severity severity, Compartment room) {
        return new GameMasterCommand.StartIncident(type, severity, room, false);
    }

    /** With debris on its way to a room, classified and locked, and its warning spread so far. */
    public static ShipState threatened(Compartment room, Contact.Alarm alarm) {
        ShipState ship = after(
                quiet(),
                new GameMasterCommand.StartIncident(Incident.Type.BREACH, Incident.Severity.MODERATE, room, true));
        Contact debris = ship.sensors()
                .contacts()
                .get(0)
                .withPlot(new ContactKnowledge(ContactKnowledge.Stage.IDENTIFIED, 1, null, true))
                .withAlarm(alarm)
                .withAlarmAt(0);
        return ship.withSensors(ship.sensors().with(debris));
    }
}
