package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.CourtPlayer;
import dogwatch.sim.games.halfcourt.HalfCourtAction;
import dogwatch.sim.games.halfcourt.HalfCourtGame;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class HalfCourtScreenTest extends ConsoleTest {
    private static final String TYPE = "basketball_timing";

    private HalfCourtView court() {
        return view(HalfCourtView.class);
    }

    private void start(Party party) {
        practise(TYPE, 1, 1, party);
        tap(KeyControl.ACTION);
        stepUntil(() -> court().stage() == BallPhase.HELD);
    }

    private void carryOut(HalfCourtAction advice) {
        if (!(advice instanceof HalfCourtAction.Make make)) {
            hands.release(key(KeyControl.ACTION));
            assertThat(court().handler().move()).isEqualTo(Move.FOLLOW_THROUGH);
            return;
        }
        switch (make.move()) {
            case SHOOT -> hands.press(key(KeyControl.ACTION));
            case BLOCK -> tap(KeyControl.ACTION);
            case PASS, LANE -> tap(KeyControl.OPTION);
            case FAKE_SHOT, REBOUND -> tap(KeyControl.UP);
            case FAKE_PASS -> tap(KeyControl.DOWN);
            case DODGE -> tap(KeyControl.LEFT);
            default -> tap(KeyControl.RIGHT);
        }
    }

    @Test
    void isWonByKeys() {
        start(Party.ALONE);
        Bot<HalfCourtView, HalfCourtAction> adviser = new HalfCourtGame().bot(Skill.EXPERT, new Rng(1));
        while (!match().over()) {
            List<HalfCourtAction> advice = adviser.decide(court());
            if (advice.isEmpty()) {
                // Nothing is drawn between presses, which saves most of the time.
                match().step();
            } else {
                step(1);
                advice.forEach(this::carryOut);
            }
        }
        showResult();
        assertThat(words("result")).contains("Bridge beat Crew");
    }

    @Test
    void rivalsHoldKeysAtOnceAndLosingTheFocusCostsNoShot() {
        start(Party.RIVALS);
        tap(KeyControl.DOWN);
        step(Move.FAKE_PASS.ticks() - 4);
        hands.press(key(KeyControl.ACTION));
        hands.press(key(KeyControl.SECOND_ACTION));
        hands.press(key(KeyControl.RIGHT));
        hands.press(key(KeyControl.SECOND_UP));
        step(6);
        assertThat(court().players())
                .extracting(CourtPlayer::move)
                .containsExactly(Move.SHOOT, Move.SHOVE, Move.BLOCK, Move.STAGGER);
        loseFocus();
        assertThat(phase()).contains(OverlayPhase.AWAY);
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(Move.SHOOT.ticks());
        assertThat(court().stage()).isEqualTo(BallPhase.HELD);

        FxThread.run(() -> look.change(now -> now.withClickInsteadOfHold(true)));
        hands.press(key(KeyControl.ACTION));
        step(Move.TELL);
        hands.release(key(KeyControl.ACTION));
        step(Move.SWEET - Move.TELL);
        tap(KeyControl.ACTION);
        assertThat(requireNonNull(court().attempt()).late()).isZero();
    }

    @Test
    void partnersEachPlayTheirOwnPost() {
        start(Party.PAIR);
        tap(KeyControl.SECOND_ACTION);
        tap(KeyControl.LEFT);
        tap(KeyControl.UP);
        tap(KeyControl.SECOND_UP);
        assertThat(court().players()).extracting(CourtPlayer::move).startsWith(Move.FAKE_SHOT, Move.REBOUND);
    }
}
