package dogwatch.sim.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OutcomeMappingTest {
    private static final Effect MEND = new Effect.AdjustValue(SystemId.COOLANT, 30);

    private static ShipState partly(Effect effect) {
        return Ships.finish(Ships.withJob(effect), Outcome.PARTIAL).state();
    }

    @ParameterizedTest
    @CsvSource({
        "SUCCESS, SUCCEEDED, 70, 100",
        "PARTIAL, SUCCEEDED, 55, 100",
        "FAILURE, FAILED, 40, 90",
        "ABORT, FAILED, 40, 90"
    })
    void eachOutcomeEndsTheTaskAndRunsItsOwnEffects(Outcome outcome, TaskStatus status, double coolant, double hull) {
        Transition after = Ships.finish(Ships.withJob(MEND), outcome);
        assertThat(Ships.job(after.state())).isEqualTo(status);
        assertThat(Ships.health(after.state(), SystemId.COOLANT)).isEqualTo(coolant);
        assertThat(Ships.health(after.state(), SystemId.HULL)).isEqualTo(hull);
        assertThat(after.events()).last().isEqualTo(new ShipEvent.MinigameCompleted("job", "game", outcome, 700));
    }

    @Test
    void aPartialMovesSettingsHalfwayRoundsCountsUpAndAppliesFlagsWhole() {
        assertThat(Ships.health(partly(new Effect.SetValue(SystemId.COOLANT, 100)), SystemId.COOLANT))
                .isEqualTo(70);
        assertThat(partly(new Effect.SetGlitch(0.8)).glitchIntensity()).isEqualTo(0.4);
        assertThat(partly(new Effect.SpawnTask("spare", 3)).openTasks())
                .extracting(Task::id)
                .containsExactly("spare", "spare#2");
        assertThat(partly(new Effect.SetStatus(SystemId.COMMS, SystemStatus.OFFLINE))
                        .system(SystemId.COMMS)
                        .offline())
                .isTrue();
    }

    @Test
    void aPartialOnlyContainsAnIncidentAndLeavesAMinorTaskThatClearsIt() {
        ShipState ship = partly(new Effect.ResolveIncident("fire"));
        assertThat(ship.incidents().get(0).status()).isEqualTo(Incident.Status.CONTAINED);
        Task followUp = ship.openTasks().get(0);
        assertThat(followUp.plan().minigameDifficulty()).isEqualTo(1);

        ship = ShipSimulation.advance(
                        ShipSimulation.apply(ship, new CrewCommand.DoByHand(followUp.id()))
                                .state(),
                        70_000)
                .state();
        assertThat(ship.incidents().get(0).status()).isEqualTo(Incident.Status.RESOLVED);
    }

    @ParameterizedTest
    @EnumSource(Outcome.class)
    void sideEffectsAlwaysApply(Outcome outcome) {
        ShipState ship = Ships.finish(
                        Ships.withJob(), outcome, SideEffect.adjust(SystemId.COMMS, -3, ""), SideEffect.glitch(0.1, ""))
                .state();
        assertThat(Ships.health(ship, SystemId.COMMS)).isEqualTo(97);
        assertThat(ship.glitchIntensity()).isEqualTo(0.1);
    }

    @Test
    void sideEffectsComeAfterTheOutcomes() {
        ShipState ship = Ships.withJob(new Effect.SetValue(SystemId.COOLANT, 100));
        assertThat(Ships.health(
                        Ships.finish(ship, Outcome.SUCCESS, SideEffect.adjust(SystemId.COOLANT, -3, ""))
                                .state(),
                        SystemId.COOLANT))
                .isEqualTo(97);
    }

    @Test
    void aSideEffectWithAnUnknownTargetOrNoNumberRefusesTheResult() {
        for (SideEffect bad : List.of(
                new SideEffect(SideEffect.Type.ADJUST_VALUE, "warp_core", 1, ""),
                new SideEffect(SideEffect.Type.ADJUST_VALUE, null, 1, ""),
                new SideEffect(SideEffect.Type.ADJUST_GLITCH, "hull", 1, ""),
                SideEffect.glitch(Double.NaN, ""))) {
            assertThatThrownBy(() -> Ships.finish(Ships.withJob(MEND), Outcome.SUCCESS, bad))
                    .isInstanceOf(RefusedException.class);
        }
    }

    @Test
    void aSettledAttemptCannotBeSettledAgain() {
        ShipState ship = Ships.finish(Ships.withJob(MEND), Outcome.SUCCESS).state();
        assertThatThrownBy(() ->
                        TaskAttempts.settle(ship, "attempt", new MiniGameResult(Outcome.SUCCESS, 1, 1, List.of())))
                .isInstanceOf(RefusedException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "100, OPTIMAL",
        "99.9, OPERATIONAL",
        "80, OPERATIONAL",
        "79.9, DEGRADED",
        "60, DEGRADED",
        "40, COMPROMISED",
        "39.9, CRITICAL",
        "0.1, CRITICAL",
        "0, DESTROYED"
    })
    void statusFollowsHealth(double health, SystemStatus status) {
        assertThat(SystemStatus.of(health)).isEqualTo(status);
    }

    @Property(seed = "1")
    void healthStaysInRangeAndTheStakesShownAreWhatHappens(
            @ForAll @Size(max = 6) List<@DoubleRange(min = -100, max = 100) Double> deltas, @ForAll Outcome outcome) {
        ShipState before = Ships.withJob(deltas.stream()
                .map(delta -> new Effect.AdjustValue(SystemId.COOLANT, delta))
                .toArray(Effect[]::new));
        Transition after = Ships.finish(before, outcome);
        assertThat(Ships.health(after.state(), SystemId.COOLANT)).isBetween(0.0, 100.0);
        assertThat(after.events().subList(1, after.events().size() - 1))
                .isEqualTo(TaskOutcomes.preview(before, before.tasks().get(0).plan(), outcome));
    }
}
