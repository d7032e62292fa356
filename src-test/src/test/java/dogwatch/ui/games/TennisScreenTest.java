package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.Shot;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TennisScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final Vec CENTRE = new Vec(603, 432);
    private static final Vec DOUBLES_CARD = new Vec(757, 420);

    @Test
    void isWonByKeyboardAloneAgainstARivalWhoStandsAside() {
        practise("tennis", 1, SEED, Party.RIVALS);
        tap(KeyControl.ACTION);
        hands.press(key(KeyControl.SECOND_DOWN));
        while (!match().over()) {
            boolean own = tennis().server() == 0;
            if (!own && home().full()) {
                tap(KeyControl.OPTION);
                assertThat(home().readied()).isEqualTo(Shot.ZIG_ZAG);
            }
            serve(() -> tap(own ? KeyControl.ACTION : KeyControl.SECOND_ACTION));
            hurryUntil(() -> tennis().phase() == TennisView.Phase.POINT);
            hurryUntil(() -> tennis().phase() == TennisView.Phase.AIM);
        }
        showResult();

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(home().specials()).isPositive();
        assertThat(words("tennis-status")).contains("7 - 0");
    }

    /** Straight and hard. */
    private void serve(Runnable press) {
        hurryUntil(() -> tennis().angle() > -0.03);
        press.run();
        hurryUntil(() -> tennis().power() > 0.9);
        press.run();
        assertThat(tennis().phase()).isEqualTo(TennisView.Phase.RALLY);
    }

    /** No key changes meanwhile, so only the last tick need be drawn. */
    private void hurryUntil(BooleanSupplier condition) {
        FxThread.run(() -> {
            while (!condition.getAsBoolean() && !match().over()) {
                match().step();
            }
        });
        step(1);
    }

    @Test
    void doublesIsPlayedToItsEndByMouse() {
        practise("tennis", 1, SEED);
        pointAt(DOUBLES_CARD);
        hands.click();
        assertThat(tennis().athletes()).hasSize(4);

        hurryUntil(() -> tennis().server() != 0);
        Vec spot = new Vec(-400, -40);
        pointAt(CENTRE.plus(spot));
        step(30);
        assertThat(tennis().athleteIn(0).at().distanceTo(spot)).isLessThan(8);

        hurryUntil(() -> tennis().serves(Seat.FIRST));
        while (!match().over()) {
            serve(hands::click);
            hurryUntil(() -> tennis().serves(Seat.FIRST));
        }
        assertThat(home().goodServes()).isPositive();
        assertThat(result().reason().key()).isIn("tennis.reason.won", "tennis.reason.lost");
    }

    private void pointAt(Vec point) {
        hands.moveTo(onBoard(point.x(), point.y()));
    }

    @Test
    void twoPlayersRunAtOnceUntilTheFocusIsLost() {
        practise("tennis", 3, SEED, Party.PAIR);
        tap(KeyControl.ACTION);
        hurryUntil(() -> TwoASide.sideOf(tennis().server()) == TwoASide.AWAY);
        Stream.of(KeyControl.UP, KeyControl.RIGHT, KeyControl.SECOND_DOWN)
                .forEach(control -> hands.press(key(control)));
        step(10);
        assertThat(tennis().athleteIn(0).velocity()).matches(run -> run.x() > 300 && run.y() < -300);
        assertThat(tennis().athleteIn(1).velocity()).matches(run -> run.x() == 0 && run.y() > 300);

        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(20);
        assertThat(List.of(tennis().athleteIn(0), tennis().athleteIn(1)))
                .allMatch(athlete -> athlete.velocity().length() < 1);
    }

    private TennisView.Tally home() {
        return tennis().tallies().get(TwoASide.HOME);
    }

    private TennisView tennis() {
        return view(TennisView.class);
    }
}
