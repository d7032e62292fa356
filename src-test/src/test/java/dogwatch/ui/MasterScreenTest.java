package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MasterScreenTest extends ConsoleTest {
    @BeforeEach
    void takeTheChair() {
        beginWatch("{version: 2, name: 'Run'}");
        press(KeyControl.GAME_MASTER, KeyControl.PAUSE);
    }

    private void press(KeyControl... controls) {
        for (KeyControl control : controls) {
            tap(control);
            settle();
        }
    }

    private void tabTo(String id) {
        for (int stop = 0;
                stop < 100
                        && !id.equals(FxThread.call(
                                () -> stage.getScene().getFocusOwner().getId()));
                stop++) {
            tap(KeyControl.NEXT);
        }
        assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo(id);
    }

    @Test
    void byKeyboardItPausesSetsAValueMakesTroubleAndTakesItBack() {
        step(120);
        assertThat(ship().now()).isZero();
        assertThat(ship().players()).isZero();

        tabTo("posture-red");
        press(KeyControl.ACTION);
        tabTo("value-reactor");
        press(KeyControl.LEFT, KeyControl.LEFT);
        tabTo("incident-fire");
        press(KeyControl.ACTION);
        tabTo("incident-start");
        press(KeyControl.CONFIRM);
        assertThat(ship().posture()).isEqualTo(Posture.RED);
        assertThat(ship().system(SystemId.REACTOR).value()).isEqualTo(90);
        assertThat(ship().interior().rooms()).anyMatch(Room::burning);
        assertThat(words("master-undo")).isEqualTo("Undo: Fire");

        press(KeyControl.UNDO, KeyControl.UNDO);
        assertThat(ship().interior().rooms()).noneMatch(Room::burning);
        assertThat(ship().system(SystemId.REACTOR).value()).isEqualTo(95);

        press(KeyControl.PAUSE, KeyControl.BACK);
        step(60);
        assertThat(ship().now()).isPositive();
        assertThat(ship().post(Station.ENGINEERING).holder()).isEqualTo("You");
    }

    @Test
    void aWholeDragIsOneStep() {
        Node slider = node("value-hull");
        hands.moveTo(slider);
        hands.mouseDown();
        for (int x : List.of(60, 50, 40)) {
            hands.moveTo(FxThread.call(() -> slider.localToScreen(x, 16)));
        }
        hands.mouseUp();
        settle();
        assertThat(ship().system(SystemId.HULL).value()).isBetween(5.0, 35.0);
        click("master-undo");
        assertThat(ship().system(SystemId.HULL).value()).isEqualTo(100);
        assertThat(words("master-undo")).isEqualTo("Nothing to undo");
    }

    @Test
    void byMouseItRaisesATaskWithAnyGameEasesItSwitchesItsGameOffAndForcesIt() {
        click("task-game-next");
        click("task-level-5");
        click("task-raise");
        click("offset-1-0");
        String game = games().types().get(1);
        click("master-back");
        click("play-master~");
        assertThat(match().setup().context())
                .extracting(MiniGameContext::minigameType, MiniGameContext::difficulty)
                .containsExactly(game, 3);

        press(KeyControl.BACK, KeyControl.GAME_MASTER);
        click("game-" + game);
        click("master-back");
        assertThat(words("task-master~")).contains("Its game is not available.");
        assertThat(words("announcement")).contains("paused");

        press(KeyControl.GAME_MASTER);
        click("force-failure-master~");
        assertThat(ship().count(TaskStatus.FAILED)).isOne();
        assertThat(words("log")).contains("Reactor 100 → 95: failed: Repair: Reactor");
    }
}
