package dogwatch.sim.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ShipSimulationTest {
    private static final ShipState JOB = Ships.withJob(new Effect.AdjustValue(SystemId.COOLANT, 30));

    private static ShipState after(ShipState ship, long millis) {
        return ShipSimulation.advance(ship, millis).state();
    }

    @Test
    void byHandTakesSixtySecondsAndTenMoreForEachLevel() {
        ShipState working =
                ShipSimulation.apply(JOB, new CrewCommand.DoByHand("job")).state();
        assertThat(working.tasks().get(0).claimedBy()).isEqualTo("Okafor");
        assertThat(Ships.job(after(working, 89_900))).isEqualTo(TaskStatus.ACTIVE);
        assertThat(Ships.job(after(working, 90_000))).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(Ships.health(after(working, 90_000), SystemId.COOLANT)).isEqualTo(70);
    }

    @Test
    void byHandLosesToAnEarlierExpiryButNotToOneAtTheSameMoment() {
        assertThat(Ships.job(after(
                        ShipSimulation.apply(after(JOB, 30_000), new CrewCommand.DoByHand("job"))
                                .state(),
                        90_000)))
                .isEqualTo(TaskStatus.SUCCEEDED);
        ShipState late = after(
                ShipSimulation.apply(after(JOB, 30_100), new CrewCommand.DoByHand("job"))
                        .state(),
                90_000);
        assertThat(Ships.job(late)).isEqualTo(TaskStatus.EXPIRED);
        assertThat(Ships.health(late, SystemId.HULL)).isEqualTo(99);
        assertThat(late.freeCrew()).hasSize(3);
    }

    @Test
    void eachHandTakesOneTaskAndCanBeCalledBack() {
        ShipState ship =
                Ships.begin(Posture.GREEN, List.of(), List.of(Ships.plan("job")), new Effect.SpawnTask("job", 4));
        for (String id : List.of("job", "job#2", "job#3")) {
            ship = ShipSimulation.apply(ship, new CrewCommand.DoByHand(id)).state();
        }
        ShipState busy = ship;
        assertThatThrownBy(() -> ShipSimulation.apply(busy, new CrewCommand.DoByHand("job#4")))
                .hasMessageContaining("busy");
        assertThat(ShipSimulation.apply(
                                ShipSimulation.apply(busy, new CrewCommand.CallBack("job#2"))
                                        .state(),
                                new CrewCommand.DoByHand("job#4"))
                        .state()
                        .task("job#4")
                        .orElseThrow()
                        .claimedBy())
                .isEqualTo("Lindqvist");
    }

    @Test
    void aTaskBeingPlayedNeitherExpiresNorTakesASecondAttempt() {
        ShipState late = after(Ships.playing(JOB), 700_000);
        assertThat(Ships.job(late)).isEqualTo(TaskStatus.ACTIVE);
        assertThat(late.running()).isTrue();
        assertThatThrownBy(() -> Ships.playing(late)).hasMessage("refused.task_taken[job, You]");
    }

    @Test
    void aBoardDependsOnTheTaskAndNotOnWhenItIsOpened() {
        ShipState two =
                Ships.begin(Posture.GREEN, List.of(), List.of(Ships.plan("job")), new Effect.SpawnTask("job", 2));
        ShipState reopened =
                after(TaskAttempts.releaseAttempt(Ships.playing(two), "attempt").state(), 5000);
        assertThat(seed(reopened, "job")).isEqualTo(seed(two, "job")).isNotEqualTo(seed(two, "job#2"));
    }

    private static long seed(ShipState ship, String id) {
        return TaskAttempts.beginAttempt(ship, id, "a", "You", Ships.GAME)
                .state()
                .task(id)
                .orElseThrow()
                .attempt()
                .orElseThrow()
                .seed();
    }

    @Test
    void theWatchEndsOnTimeAndWhatWasNeverClearedHasFailed() {
        ShipState end = after(JOB, 900_000);
        assertThat(end.now()).isEqualTo(600_000);
        assertThat(end.standing()).isEqualTo(ShipState.Standing.COMPLETED);
        assertThat(end.incidents().get(0).status()).isEqualTo(Incident.Status.FAILED);
    }

    @Test
    void theShipIsLostWithItsHull() {
        ShipState ship = Ships.withJob(new Effect.SetValue(SystemId.HULL, 0));
        assertThat(Ships.finish(ship, Outcome.SUCCESS).state().standing()).isEqualTo(ShipState.Standing.LOST);
    }

    @Test
    void skippingStopsAtTheNextEventAndIsRefusedWhileATaskWaits() {
        assertThatThrownBy(() -> ShipSimulation.skipAhead(JOB, ship -> {})).isInstanceOf(RefusedException.class);
        assertThat(ShipSimulation.skipAhead(
                                ShipSimulation.apply(JOB, new CrewCommand.DoByHand("job"))
                                        .state(),
                                ship -> {})
                        .state()
                        .now())
                .isEqualTo(90_000);
    }

    @Test
    void tasksThatBreedStopAtTheLimit() {
        TaskPlan hydra = new TaskPlan(
                "hydra",
                Message.literal(""),
                Message.literal(""),
                Station.SENSORS,
                null,
                null,
                1,
                null,
                1,
                List.of(),
                List.of(),
                List.of(new Effect.SpawnTask("hydra", 10)),
                TaskTerms.at(Compartment.BRIDGE));
        ShipState ship = Ships.begin(Posture.GREEN, List.of(), List.of(hydra), new Effect.SpawnTask("hydra", 1));
        assertThat(after(ship, 60_000).tasks()).hasSize(TaskAdmission.MOST_TASKS);
    }

    @Property(seed = "1")
    void timeGivesTheSameShipHoweverItIsCutUp(
            @ForAll @IntRange(max = 2000) int first, @ForAll @IntRange(max = 2000) int second) {
        assertThat(after(after(JOB, first * 100L), second * 100L)).isEqualTo(after(JOB, (first + second) * 100L));
    }
}
