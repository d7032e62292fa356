package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.End;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.ui.ConsoleTest;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class HuntingScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final double SLACK = 50;

    @Test
    void isWonByKeyboardAlone() {
        practise("hunting", 3, SEED);
        while (!match().over()) {
            chaseByKeys();
            assertThat(text("offer-chance")).isEqualTo("29%");
            assertThat(text("offer-health"))
                    .isEqualTo(
                            hunt().animal().health() + " of " + hunt().animal().fullHealth());
            tap(KeyControl.ACTION);
            untilTheSightsAreOn();
            heard.take();
            tap(KeyControl.ACTION);
            assertThat(heard.take()).contains(Sounds.progress(hunt().gun().roundsFired()));
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        step(1);
        assertThat(words("hunting-status")).contains("Tusker", "Rounds left: 8", "4 × Meat");
        stepUntil(OverlayPhase.RESULT);
    }

    @Test
    void isWonByMouse() {
        practise("hunting", 1, SEED);
        while (!match().over()) {
            while (hunt().stage() != Stage.OFFER) {
                double pointed = hunt().range().middle();
                Stage stage = hunt().stage();
                hands.moveTo(onBoard(pointed, HuntingView.WIDTH / 2));
                stepUntil(
                        () -> hunt().stage() != stage || Math.abs(hunt().range().middle() - pointed) > SLACK);
            }
            click("shoot");
            untilTheSightsAreOn();
            hands.click();
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theBullseyeIsDrawnAsItsShareOfTheSweepAndAMissResumesTheChase() {
        practise("hunting", 1, SEED);
        chaseByKeys();
        tap(KeyControl.ACTION);
        step(1);
        assertThat(node("ring-4").getLayoutBounds().getWidth()
                        / node("sweep").getLayoutBounds().getWidth())
                .isCloseTo(hunt().gun().chance(), within(1e-3));
        tap(KeyControl.ACTION);
        step(1);
        assertThat(text("scope-words")).startsWith("A miss");
        chaseByKeys();
        tap(KeyControl.OPTION);
        assertThat(hunt().end()).isEqualTo(End.GAVE_UP);
    }

    @Test
    void noKeySticksAfterAPauseAndCrowdingTheQuarryIsWarnedOfBeforeItBolts() {
        practise("hunting", 1, SEED);
        hands.press(key(KeyControl.RIGHT));
        step(20);
        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        double x = hunt().hunter().x();
        step(10);
        assertThat(hunt().hunter().x()).isEqualTo(x);
        hands.press(key(KeyControl.RIGHT));
        stepUntil(() -> match().over());
        assertThat(heard.take()).containsSubsequence(Sounds.ALERT, Sounds.ERROR);
        showResult();
        assertThat(words("overlay")).contains("You came too close");
    }

    /** Until a shot is offered. */
    private void chaseByKeys() {
        stepUntil(() -> hunt().stage() == Stage.CHASE);
        while (hunt().stage() == Stage.CHASE) {
            double way = Math.copySign(1, shortfall());
            KeyCode key = key(way > 0 ? KeyControl.RIGHT : KeyControl.LEFT);
            hands.press(key);
            stepUntil(() -> hunt().stage() != Stage.CHASE || shortfall() * way < -SLACK / 2);
            hands.release(key);
            stepUntil(() -> hunt().stage() != Stage.CHASE || Math.abs(shortfall()) > SLACK);
        }
        assertThat(hunt().stage()).isEqualTo(Stage.OFFER);
    }

    private double shortfall() {
        return hunt().range().middle() - hunt().hunter().x();
    }

    private void untilTheSightsAreOn() {
        stepUntil(() -> Math.abs(hunt().sights().offset()) < 0.02);
    }

    private String text(String id) {
        return ((Text) node(id)).getText();
    }

    private HuntingView hunt() {
        return view(HuntingView.class);
    }
}
