package dogwatch.sim.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.deck.Compartment;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WatchTest {
    private static final ShipState JOB = Ships.withJob(new Effect.AdjustValue(SystemId.COOLANT, 30));

    private static ShipState after(ShipState ship, long millis) {
        return Watch.advance(ship, millis).state();
    }

    @Test
    void byHandTakesSixtySecondsAndTenMoreForEachLevel() {
        ShipState working = new CrewCommand.DoByHand("job").on(JOB).state();
        assertThat(working.tasks().get(0).claimedBy()).isEqualTo("Okafor");
        assertThat(Ships.job(after(working, 89_900))).isEqualTo(Task.Status.ACTIVE);
        assertThat(Ships.job(after(working, 90_000))).isEqualTo(Task.Status.SUCCEEDED);
        assertThat(Ships.health(after(working, 90_000), SystemId.COOLANT)).isEqualTo(70);
    }

    @Test
    void byHandLosesToAnEarlierExpiryButNotToOneAtTheSameMoment() {
        assertThat(Ships.job(after(
                        new CrewCommand.DoByHand("job").on(after(JOB, 30_000)).state(), 90_000)))
                .isEqualTo(Task.Status.SUCCEEDED);
        ShipState late =
                after(new CrewCommand.DoByHand("job").on(after(JOB, 30_100)).state(), 90_000);
        assertThat(Ships.job(late)).isEqualTo(Task.Status.EXPIRED);
        assertThat(Ships.health(late, SystemId.HULL)).isEqualTo(99);
        assertThat(late.freeCrew()).hasSize(3);
    }

    @Test
    void eachHandTakesOneTaskAndCanBeCalledBack() {
        ShipState ship =
                Ships.begin(Posture.GREEN, List.of(), List.of(Ships.plan("job")), new Effect.SpawnTask("job", 4));
        for (String id : List.of("job", "job#2", "job#3")) {
            ship = new CrewCommand.DoByHand(id).on(ship).state();
        }
        ShipState busy = ship;
        assertThatThrownBy(() -> new CrewCommand.DoByHand("job#4").on(busy)).hasMessageContaining("busy");
        assertThat(new CrewCommand.DoByHand("job#4")
                        .on(new CrewCommand.CallBack("job#2").on(busy).state())
                        .state()
                        .task("job#4")
                        .orElseThrow()
                        .claimedBy())
                .isEqualTo("Lindqvist");
    }

    @Test
    void aTaskBeingPlayedNeitherExpiresNorTakesASecondAttempt() {
        ShipState late = after(Ships.playing(JOB), 700_000);
        assertThat(Ships.job(late)).isEqualTo(Task.Status.ACTIVE);
        assertThat(late.running()).isTrue();
        assertThatThrownBy(() -> Ships.playing(late)).hasMessage("refused.task_taken[job, You]");
    }

    @Test
    void aBoardDependsOnTheTaskAndNotOnWhenItIsOpened() {
        ShipState two =
                Ships.begin(Posture.GREEN, List.of(), List.of(Ships.plan("job")), new Effect.SpawnTask("job", 2));
        ShipState reopened =
                after(Tasks.releaseAttempt(Ships.playing(two), "attempt").state(), 5000);
        assertThat(seed(reopened, "job")).isEqualTo(seed(two, "job")).isNotEqualTo(seed(two, "job#2"));
    }

    private static long seed(ShipState ship, String id) {
        return Tasks.beginAttempt(ship, id, "a", "You", Ships.GAME)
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
        assertThatThrownBy(() -> Watch.skipAhead(JOB, ship -> {})).isInstanceOf(RefusedException.class);
        assertThat(Watch.skipAhead(new CrewCommand.DoByHand("job").on(JOB).state(), ship -> {})
                        .state()
                        .now())
                .isEqualTo(90_000);
    }

    @Test
    void tasksThatBreedStopAtTheLimit() {
        TaskPlan hydra = new TaskPlan(
                "hydra",
                "",
                "",
                Station.SENSORS,
                null,
                null,
                1,
                null,
                1,
                List.of(),
                List.of(),
                List.of(new Effect.SpawnTask("hydra", 10)),
                Terms.at(Compartment.BRIDGE));
        ShipState ship = Ships.begin(Posture.GREEN, List.of(), List.of(hydra), new Effect.SpawnTask("hydra", 1));
        assertThat(after(ship, 60_000).tasks()).hasSize(Docket.MOST_TASKS);
    }

    @Property(seed = "1")
    void timeGivesTheSameShipHoweverItIsCutUp(
            @ForAll @IntRange(max = 2000) int first, @ForAll @IntRange(max = 2000) int second) {
        assertThat(after(after(JOB, first * 100L), second * 100L)).isEqualTo(after(JOB, (first + second) * 100L));
    }
}
