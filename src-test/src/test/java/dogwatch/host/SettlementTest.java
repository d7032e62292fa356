package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.Refusals;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.OpenAttempt;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.ui.BeaconGame;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettlementTest {
    @TempDir
    Path folder;

    private Bridge bridge;
    private OpenAttempt attempt;

    @BeforeEach
    void openAnAttempt() {
        bridge = new Bridge(folder).begin();
        attempt = bridge.open();
    }

    @AfterEach
    void close() {
        bridge.close();
    }

    private void assertRefusedAndNothingChanged(Recording<?, ?> recording, String message) {
        ShipState before = bridge.ship();
        assertThatThrownBy(bridge.attempts.settle(attempt.id(), recording)::join)
                .satisfies(Refusals.saying(message));
        assertThat(bridge.ship()).isEqualTo(before);
        assertThat(bridge.host.unfinished().join()).contains(before);
        assertThat(bridge.select("SELECT id FROM minigame_results")).isEmpty();
    }

    @Test
    void aRewardIsNeverPaidTwiceHoweverOftenOrConcurrentlyItIsSent() {
        Recording<?, ?> won = Bridge.ended(attempt, Outcome.SUCCESS);
        List<CompletableFuture<List<ShipEvent>>> answers = IntStream.range(0, 50)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> bridge.attempts.settle(attempt.id(), won).join(), work -> new Thread(work).start()))
                .toList();
        List<ShipEvent> first = answers.get(0).join();
        assertThat(answers.stream().map(CompletableFuture::join)).containsOnly(first);

        bridge.close();
        bridge = new Bridge(folder);
        bridge.host.resume().join();
        assertThat(bridge.attempts.settle(attempt.id(), won).join()).isEqualTo(first);
        assertThatThrownBy(bridge.attempts.settle(attempt.id(), Bridge.ended(attempt, Outcome.PARTIAL))::join)
                .satisfies(Refusals.saying("a different result"));
        assertThat(bridge.power()).isEqualTo(72);
        assertThat(bridge.select("SELECT outcome FROM minigame_results")).containsExactly("success");
    }

    @Test
    void aLossIsNeverCountedAsAWin() {
        Recording<BeaconGame.Options, BeaconGame.Action> lost = Bridge.ended(attempt, Outcome.FAILURE);
        Ending claimed = Bridge.ended(attempt, Outcome.SUCCESS).ending();
        assertRefusedAndNothingChanged(
                new Recording<>(lost.setup(), lost.entries(), lost.ticks(), claimed),
                "do not give the result that it claims");
    }

    @Test
    void aWinOnAnotherBoardIsRefused() {
        Match<?, ?, ?> other = Simulation.of(1, List.of(), Skill.EXPERT, 1).match(new BeaconGame(), 0);
        other.runToEnd();
        assertRefusedAndNothingChanged(other.recording(), "not played on the board");
    }

    @Test
    void anUnknownSideEffectRefusesTheWholeResult() {
        SideEffect odd = new SideEffect(SideEffect.Type.ADJUST_VALUE, "warp_core", 5, "");
        assertRefusedAndNothingChanged(Bridge.ended(attempt, Outcome.SUCCESS, odd), "no target 'warp_core'");
    }

    @Test
    void aResultThatCannotBeStoredChangesNothingAndCanBeSentAgain() {
        Recording<?, ?> won = Bridge.ended(attempt, Outcome.SUCCESS);
        bridge.execute("ALTER TABLE minigame_results ADD CONSTRAINT jammed CHECK (score < 0)");
        assertRefusedAndNothingChanged(won, "cannot be written");

        bridge.execute("ALTER TABLE minigame_results DROP CONSTRAINT jammed");
        bridge.attempts.settle(attempt.id(), won).join();
        assertThat(bridge.power()).isEqualTo(72);
    }

    @Test
    void aSecondPlayerIsToldWhoHasTheTask() {
        assertThatThrownBy(bridge.attempts.open("lamp", "Tanaka", Player.HUMAN)::join)
                .satisfies(Refusals.saying("already taken by You"));
        assertThat(bridge.open().id()).isEqualTo(attempt.id());
    }

    @Test
    void anOpenAttemptWhoseGameHasGoneIsReleasedOnContinue() {
        bridge.execute("UPDATE minigame_defs SET enabled = 0");
        assertThat(bridge.host
                        .resume()
                        .join()
                        .state()
                        .task("lamp")
                        .orElseThrow()
                        .status())
                .isEqualTo(TaskStatus.PENDING);
    }

    @Test
    void theSameTaskInAnotherWatchIsAnotherRow() {
        bridge.attempts
                .settle(attempt.id(), Bridge.ended(attempt, Outcome.SUCCESS))
                .join();
        OpenAttempt next = bridge.begin().open();
        bridge.attempts.settle(next.id(), Bridge.ended(next, Outcome.FAILURE)).join();
        assertThat(bridge.select("SELECT status FROM tasks JOIN minigame_results ON task_id = tasks.id"))
                .containsExactlyInAnyOrder("succeeded", "failed");
    }

    @Test
    void aUsersTextStaysTextInTheDatabase() {
        String title = "'); DROP TABLE tasks; -- :id {0} <b>";
        bridge.host
                .begin(
                        ScenarioReader.read("{name: \"n\", tasks: [{title: \"" + title + "\"}]}", "test", List.of())
                                .scenario(),
                        1,
                        true)
                .join();
        assertThat(bridge.select("SELECT title FROM tasks")).contains(title);
    }
}
