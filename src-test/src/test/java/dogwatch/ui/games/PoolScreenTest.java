package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.pool.Ball;
import dogwatch.sim.games.pool.PoolView;
import dogwatch.sim.games.pool.TableShape;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class PoolScreenTest extends ConsoleTest {
    private PoolView view() {
        return view(PoolView.class);
    }

    private void awaitTheTable() {
        stepUntil(() -> match().over() || (view().shooter() == 0 && view().stage() != PoolView.Stage.ROLLING));
    }

    /** Nearest first. */
    private List<Ball> targets() {
        Vec cue = view().cueBall().orElseThrow();
        return view().targetsOf(view().shooter()).stream()
                .sorted(Comparator.comparingDouble(ball -> ball.at().distanceTo(cue)))
                .toList();
    }

    private Point2D onTable(Vec at) {
        return onBoard(86 + 290 * at.x(), 178 + 290 * at.y());
    }

    private void hold(KeyControl control, int ticks) {
        hands.press(key(control));
        step(ticks);
        hands.release(key(control));
    }

    @Test
    void aWholeFrameIsPlayedByKeyboard() {
        practise("pool", 5, 1);
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);
        assertThat(view().stake()).isEqualTo(10);
        while (!match().over()) {
            if (view().stage() == PoolView.Stage.PLACING) {
                hold(KeyControl.LEFT, 10);
                tap(KeyControl.ACTION);
                continue;
            }
            Vec cue = view().cueBall().orElseThrow();
            Vec behind = TableShape.standing(
                    TableShape.placeBehind(cue, targets().get(0).at().minus(cue)));
            hands.press(key(KeyControl.RIGHT));
            stepUntil(() -> TableShape.standing(view().place()).distanceTo(behind) < 0.03);
            hands.release(key(KeyControl.RIGHT));
            hold(KeyControl.ACTION, 60);
            awaitTheTable();
        }
        showResult();
        assertThat(view().shots()).isGreaterThan(3);
        assertThat(words("result")).contains("the eight");
    }

    @Test
    void thePointerAimsAndItsButtonShootsAndSlowWalkingIsFine() {
        practise("pool", 1, 1);
        click("pool-friendly");
        double start = view().place();
        hold(KeyControl.UP, 30);
        assertThat(view().place() - start).isStrictlyBetween(0.0, 0.06);
        Vec target = new Vec(1.2, 0.2);
        hands.moveTo(onTable(target));
        step(Ticks.of(2));
        Vec cue = view().cueBall().orElseThrow();
        assertThat(cue.plus(TableShape.aim(cue, view().place()).times(cue.distanceTo(target)))
                        .distanceTo(target))
                .isLessThan(0.01);
        hands.mouseDown();
        step(39);
        assertThat(view().power()).isEqualTo(0.5);
        hands.mouseUp();
        assertThat(view().stage()).isEqualTo(PoolView.Stage.ROLLING);
    }

    @Test
    void rivalsTakeTurnsOnOneKeyboardAndALostFocusLowersTheCue() {
        practise("pool", 1, 1, Party.RIVALS);
        tap(KeyControl.OPTION);
        hold(KeyControl.SECOND_ACTION, 5);
        assertThat(view().stage()).isEqualTo(PoolView.Stage.AIMING);
        hold(KeyControl.ACTION, 1);
        stepUntil(() -> view().stage() == PoolView.Stage.PLACING);
        tap(KeyControl.SECOND_ACTION);
        hands.press(key(KeyControl.SECOND_ACTION));
        step(20);
        assertThat(view().power()).isPositive();
        loseFocus();
        assertThat(List.of(view().stage(), view().shooter(), view().power()))
                .containsExactly(PoolView.Stage.AIMING, 1, -1.0);
        regainFocus();
    }

    @Test
    void fromTheDeckItTakesHalfTheScreenAndAnAbortLosesTheStakeOnce() {
        click("open-deck");
        tap(KeyControl.SECOND_ACTION);
        click("go-lounge");
        click("pastime-pool");
        click("visit-alone");
        begin();
        tap(KeyControl.ACTION);
        Node walker = node("walker-second");
        double before = FxThread.call(walker::getTranslateX);
        hold(KeyControl.SECOND_RIGHT, 30);
        assertThat(FxThread.call(walker::getTranslateX)).isGreaterThan(before + 80);
        tap(KeyControl.BACK);
        click("confirm-abort");
        showResult();
        assertThat(words("report")).contains("−5 credits (P1)");
        closeResult();
        assertThat(words("person-first")).contains("15 credits");
    }
}
