package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.List;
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
        ShipState ship = begin(
                "systems: {id: '%s', value: 0}, incidents: {id: 'it', type: '%s', warning: 0}".formatted(system, type));
        assertThat(status(crewed(ship, 100))).isEqualTo(Incident.Status.ACTIVE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            engines | value: 40         | raider        | ``
            comms   | value: 30         | distress_call | ``
            engines | value: 0          | raider        | director: 0,
            comms   | status: 'offline' | distress_call | director: 0,
            sensors | status: 'offline' | raider        | director: 0,
            """)
    void anIncidentRaisesTheRepairThatItsOrderNeeds(String system, String state, String type, String director) {
        ShipState ship = crewed(
                begin(director
                        + "systems: {id: '%s', %s}, incidents: {id: 'it', type: '%s', warning: 0}"
                                .formatted(system, state, type)),
                150);
        assertThat(tasks(ship, "it:restore-" + system)).extracting(Task::status).containsExactly(TaskStatus.SUCCEEDED);
        assertThat(status(ship)).isEqualTo(Incident.Status.RESOLVED);
    }

    @Test
    void aSystemThatTheStoryWillRestartIsLeftToIt() {
        ShipState ship = after(begin("""
                director: 0, systems: {id: 'comms', status: 'offline'}, incidents: {id: 'it', type: 'distress_call'},
                events: {at: 90, outcomes: {type: 'set_status', target: 'comms', value: 'optimal'}}"""), 10);
        assertThat(tasks(ship, "it:")).extracting(Task::id).containsExactly("it:answer");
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
        assertThat(tasks(ship, "-shields")).singleElement().satisfies(brace -> {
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
        while (ship.running() && tasks(ship, "order~burn").stream().noneMatch(Task::open)) {
            ship = crewed(ship, 1);
        }
        ShipState later = after(doing(ship, new GameMasterCommand.SetHealth(SystemId.ENGINES, 10)), 1);
        assertThat(tasks(later, "order~burn")).singleElement().matches(Task::withdrawn);
    }
}
