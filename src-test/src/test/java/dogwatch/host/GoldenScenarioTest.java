package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.runs.ScenarioRuns;
import dogwatch.games.Registered;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.files.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario that a release has read must mean the same for ever. The file is never rewritten. */
class GoldenScenarioTest {
    @Test
    void versionOneRaisesItsOwnTasksAndNothingElse() {
        Scenario scenario = ScenarioReader.read(
                        Resources.read(getClass(), "/golden/scenario-v1.json"), "golden", Registered.types())
                .scenario();
        ShipState untouched = ShipSimulation.advance(
                        ShipSimulation.begin(scenario, 1).state(), 600_000)
                .state();
        assertThat(untouched.activeIncidents()).isEmpty();
        assertThat(untouched.tasks()).extracting(Task::plan).isSubsetOf(scenario.tasks());
        assertThat(untouched.systems())
                .extracting(SystemState::value)
                .containsExactly(68.0, 0.0, 0.0, 70.0, 70.0, 22.0, 0.0, 46.0, 0.0);
    }

    @Test
    void versionTwoKeepsItsObjectivesIncidentsAndDirector() {
        ScenarioReader.Loaded loaded = ScenarioReader.read(
                Resources.read(getClass(), "/golden/scenario-v2.json"), "golden", Registered.types());
        Scenario scenario = loaded.scenario();
        assertThat(loaded.warnings()).isEmpty();
        assertThat(scenario.duration()).isEqualTo(1200);
        assertThat(scenario.script().objectives())
                .extracting(Objective::id)
                .containsExactly("through", "blockade", "crew", "fit");
        assertThat(scenario.incidents())
                .extracting(IncidentPlan::id)
                .containsExactly("scout", "rockfall", "flare", "corsair", "rockfall-2", "flagship");
        assertThat(scenario.script().director()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenario-v2",
                "scenarios-v2/first-watch",
                "scenarios-v2/cold-start",
                "scenarios-v2/mercy-run",
                "scenarios-v2/dark-water"
            })
    void theScenariosThatShippedInVersionTwoCanStillBeWon(String name) {
        Scenario scenario = ScenarioReader.read(
                        Resources.read(getClass(), "/golden/" + name + ".json"), name, Registered.types())
                .scenario();
        ShipState end = new ScenarioRuns(scenario, WatchDifficulty.NORMAL, CrewSkills.USUAL, 1, 1)
                .runOne(Registered.GAMES, 1, entry -> {});
        assertThat(end.won()).isTrue();
        assertThat(end.course().forksPassed()).isZero();
    }
}
