package dogwatch.sim.ship.rules.gamemaster;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameMasterTest {
    private static ShipState undone(ShipState before, GameMasterCommand step, double secondsLater) {
        ShipState changed = doing(before, step);
        assertThat(essentials(changed)).as("the step changes something").isNotEqualTo(essentials(before));
        return doing(after(changed, secondsLater), new UndoStep(step, before, changed).undoing());
    }

    private static List<Object> essentials(ShipState ship) {
        return List.of(
                ship.systems(),
                ship.posture(),
                ship.glitchIntensity(),
                ship.power().battery(),
                ship.power().settings(),
                ship.moderation(),
                ship.incidentsInForce(),
                ship.openTasks().stream().map(Task::id).toList(),
                ship.pacing().backlog(),
                ship.sensors().contacts().size(),
                ship.sensors().carriers().size(),
                ship.interior().rooms().stream()
                        .map(room -> List.of(room.burning(), room.holed(), room.clean()))
                        .toList());
    }

    static Stream<GameMasterCommand> steps() {
        Stream<GameMasterCommand> incidents = DirectorPlan.ALL_INCIDENTS.stream()
                .flatMap(type -> Stream.of(true, false)
                        .map(warned ->
                                new GameMasterCommand.StartIncident(type, Incident.Severity.MAJOR, null, warned)));
        return Stream.concat(
                incidents,
                Stream.of(
                        new GameMasterCommand.SetHealth(SystemId.HULL, 5),
                        new GameMasterCommand.SetOnline(SystemId.SHIELDS, false),
                        new GameMasterCommand.SetGauge(Gauge.BATTERY, 3),
                        new GameMasterCommand.SetGlitch(0.8),
                        new GameMasterCommand.SetPosture(Posture.RED),
                        new GameMasterCommand.RaiseTask("", Station.SENSORS, SystemId.HULL, "any", 5),
                        new GameMasterCommand.ForceOutcome("job", Outcome.FAILURE),
                        new GameMasterCommand.ResolveIncident("fire"),
                        new GameMasterCommand.SetGameEnabled("game", false),
                        new GameMasterCommand.SetOffset("You", -2)));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void everyStepCanBeTakenBack(GameMasterCommand step) {
        assertThat(essentials(undone(Ships.withJob(), step, 0))).isEqualTo(essentials(Ships.withJob()));
    }

    @Test
    void anUndoKeepsWhatHasHappenedSince() {
        ShipState burning = doing(calm(), Ships.incident(Incident.Type.FIRE, Compartment.CARGO_HOLD, false));
        ShipState later = undone(burning, new GameMasterCommand.SetHealth(SystemId.SHIELDS, 50), 20);
        assertThat(later.now()).isEqualTo(20_000);
        assertThat(Ships.health(later, SystemId.SHIELDS)).isEqualTo(92);
    }

    @Test
    void undoingAForcedRepairBringsBackTheIncidentWithItsTasks() {
        ShipState holed = doing(calm(), Ships.incident(Incident.Type.BREACH, Compartment.CARGO_HOLD, false));
        assertThat(essentials(
                        undone(holed, new GameMasterCommand.ForceOutcome("incident~1:repair", Outcome.SUCCESS), 5)))
                .isEqualTo(essentials(holed));
    }

    @Test
    void aPausedShipStandsStill() {
        ShipState paused = doing(Ships.withJob(), new GameMasterCommand.SetPaused(true));
        assertThat(after(paused, 500)).isEqualTo(paused);
    }

    @Test
    void anOffsetMovesOnlyThatPlayersGames() {
        ShipState eased = doing(Ships.withJob(), new GameMasterCommand.SetOffset("Ana", -2));
        TaskPlan plan = eased.openTasks().get(0).plan();
        assertThat(Stream.of("Ana", "Bo").map(player -> TaskAttempts.difficultyFor(eased, plan, player)))
                .containsExactly(1, 3);
    }
}
