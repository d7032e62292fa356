package dogwatch.sim.ship.master;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.Tasks;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.director.DirectorPlan;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MasterTest {
    private static ShipState undone(ShipState before, MasterCommand step, double secondsLater) {
        ShipState changed = doing(before, step);
        assertThat(essentials(changed)).as("the step changes something").isNotEqualTo(essentials(before));
        return doing(after(changed, secondsLater), new MasterStep(step, before, changed).undoing());
    }

    private static List<Object> essentials(ShipState ship) {
        return List.of(
                ship.systems(),
                ship.posture(),
                ship.glitchIntensity(),
                ship.power().battery(),
                ship.power().settings(),
                ship.moderation(),
                ship.activeIncidents(),
                ship.openTasks().stream().map(Task::id).toList(),
                ship.pacing().backlog(),
                ship.sensors().contacts().size(),
                ship.sensors().carriers().size(),
                ship.deck().rooms().stream()
                        .map(room -> List.of(room.burning(), room.holed(), room.clean()))
                        .toList());
    }

    static Stream<MasterCommand> steps() {
        Stream<MasterCommand> incidents = DirectorPlan.ALL_INCIDENTS.stream()
                .flatMap(type -> Stream.of(true, false)
                        .map(warned -> new MasterCommand.StartIncident(type, Incident.Severity.MAJOR, null, warned)));
        return Stream.concat(
                incidents,
                Stream.of(
                        new MasterCommand.SetHealth(SystemId.HULL, 5),
                        new MasterCommand.SetOnline(SystemId.SHIELDS, false),
                        new MasterCommand.SetGauge(Gauge.BATTERY, 3),
                        new MasterCommand.SetGlitch(0.8),
                        new MasterCommand.SetPosture(Posture.RED),
                        new MasterCommand.RaiseTask("", Station.SENSORS, SystemId.HULL, "any", 5),
                        new MasterCommand.ForceOutcome("job", Outcome.FAILURE),
                        new MasterCommand.ResolveIncident("fire"),
                        new MasterCommand.SetGameEnabled("game", false),
                        new MasterCommand.SetOffset("You", -2)));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void everyStepCanBeTakenBack(MasterCommand step) {
        assertThat(essentials(undone(Ships.withJob(), step, 0))).isEqualTo(essentials(Ships.withJob()));
    }

    @Test
    void anUndoKeepsWhatHasHappenedSince() {
        ShipState burning = doing(calm(), Ships.incident(Incident.Type.FIRE, Compartment.CARGO_HOLD, false));
        ShipState later = undone(burning, new MasterCommand.SetHealth(SystemId.SHIELDS, 50), 20);
        assertThat(later.now()).isEqualTo(20_000);
        assertThat(Ships.health(later, SystemId.SHIELDS)).isEqualTo(92);
    }

    @Test
    void undoingAForcedRepairBringsBackTheIncidentWithItsTasks() {
        ShipState holed = doing(calm(), Ships.incident(Incident.Type.BREACH, Compartment.CARGO_HOLD, false));
        assertThat(essentials(undone(holed, new MasterCommand.ForceOutcome("incident~1:repair", Outcome.SUCCESS), 5)))
                .isEqualTo(essentials(holed));
    }

    @Test
    void aPausedShipStandsStill() {
        ShipState paused = doing(Ships.withJob(), new MasterCommand.SetPaused(true));
        assertThat(after(paused, 500)).isEqualTo(paused);
    }

    @Test
    void anOffsetMovesOnlyThatPlayersGames() {
        ShipState eased = doing(Ships.withJob(), new MasterCommand.SetOffset("Ana", -2));
        TaskPlan plan = eased.openTasks().get(0).plan();
        assertThat(Stream.of("Ana", "Bo").map(player -> Tasks.difficultyFor(eased, plan, player)))
                .containsExactly(1, 3);
    }
}
