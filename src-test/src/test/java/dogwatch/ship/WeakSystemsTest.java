package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-in orders on a ship whose systems are damaged, destroyed or offline. */
class WeakSystemsTest {
    private static Incident.Status status(ShipState ship) {
        return ship.incident("it").orElseThrow().status();
    }

    private static List<Task> tasks(ShipState ship, String idPart) {
        return ship.tasks().stream().filter(task -> task.id().contains(idPart)).toList();
    }

    @ParameterizedTest
    @CsvSource({"engines, raider", "comms, distress_call"})
    void aDestroyedSystemMeetsNoOrderHoweverMuchPowerItGets(String system, String type) {
        ShipState asked = after(
                begin("systems: {id: '%s', value: 0}, incidents: {id: 'it', type: '%s', warning: 0}"
                        .formatted(system, type)),
                21);
        SystemId id = Keys.parse(SystemId.class, system).orElseThrow();
        ShipState ship = after(doing(asked, new EngineeringCommand.SetPower(id, 200)), 20);
        List<Condition> goals = ship.task("it:cure").orElseThrow().plan().goals();
        assertThat(goals).anyMatch(goal -> goal instanceof Condition.OfSystem && !ship.meets(goal));
        assertThat(GoalObstacles.of(ship, goals))
                .contains(Message.of("obstacle.destroyed", Message.name("system", id)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            engines | value: 40         | raider
            comms   | value: 30         | distress_call
            engines | value: 0          | raider
            comms   | status: 'offline' | distress_call
            sensors | status: 'offline' | raider
            """)
    void anIncidentHasACureThatDoesWithoutTheWeakSystem(String system, String state, String type) {
        ShipState ship = crewed(
                begin("systems: {id: '%s', %s}, incidents: {id: 'it', type: '%s', warning: 0}"
                        .formatted(system, state, type)),
                100);
        assertThat(tasks(ship, "it:cure")).extracting(Task::status).containsExactly(TaskStatus.SUCCEEDED);
        assertThat(status(ship)).isEqualTo(Incident.Status.RESOLVED);
    }

    @Test
    void aSystemThatTheStoryHasTakenOfflineIsLeftToIt() {
        ShipState ship = crewed(begin("director: 0, systems: {id: 'comms', status: 'offline', value: 20}"), 60);
        assertThat(ship.system(SystemId.COMMS).offline()).isTrue();
        assertThat(ship.supplies().parts()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"comms, distress_call", "engines, raider", "sensors, raider"})
    void theDirectorStartsNothingThatNeedsAnOfflineSystem(String system, String type) {
        String director = "director: {intensity: 1, incidents: '%s'}".formatted(type);
        String offline = ", systems: {id: '%s', status: 'offline'}".formatted(system);
        assertThat(after(begin(director), 40).progress().incidents()).isPositive();
        assertThat(after(begin(director + offline), 40).progress().incidents()).isZero();
    }

    @Test
    void damagedShieldsAreBracedAsFarAsTheyGoAndJudgedBeforeTheyAreHit() {
        ShipState ship = crewed(
                begin("systems: {id: 'shields', value: 50}, incidents: {type: 'breach', room: 'cargo_hold'}"), 55);
        assertThat(tasks(ship, "0-shields")).singleElement().satisfies(brace -> {
            assertThat(brace.plan().goals())
                    .containsExactly(
                            Condition.OfSystem.outputAtLeast(SystemId.SHIELDS, 80),
                            Condition.OfSystem.powerAtLeast(SystemId.SHIELDS, 150));
            assertThat(brace.status()).isEqualTo(TaskStatus.SUCCEEDED);
        });
    }

    @Test
    void aRoutineOrderIsWithdrawnWhenItsSystemDies() {
        ShipState ship = begin("director: 0");
        while (ship.running()
                && ship.openTasks().stream().noneMatch(task -> neededBy(task).isPresent())) {
            ship = crewed(ship, 1);
        }
        Task order = Lists.find(ship.openTasks(), task -> neededBy(task).isPresent());
        SystemId needed = neededBy(order).orElseThrow();
        ShipState later = after(doing(ship, new GameMasterCommand.SetHealth(needed, 10)), 1);
        assertThat(tasks(later, order.id())).singleElement().matches(Task::withdrawn);
    }

    /** Returns the system from which a routine order needs its full output or more. */
    private static Optional<SystemId> neededBy(Task task) {
        return task.plan().goals().stream()
                .filter(goal -> task.id().startsWith("order~") && goal instanceof Condition.OfSystem)
                .map(Condition.OfSystem.class::cast)
                .filter(goal -> goal.measure() == Condition.Measure.OUTPUT && goal.atLeast() >= 100)
                .map(Condition.OfSystem::system)
                .findFirst();
    }

    @Test
    void aSystemInABurningRoomGetsNoRoutineRepair() {
        String damaged = "director: 0, systems: {id: 'engines', value: 50}";
        String burning = ", incidents: {type: 'fire', room: 'engine_room', warning: 0}";
        assertThat(tasks(after(begin(damaged), 44), "repair~engines")).isNotEmpty();
        assertThat(tasks(after(begin(damaged + burning), 44), "repair~engines")).isEmpty();
    }
}
