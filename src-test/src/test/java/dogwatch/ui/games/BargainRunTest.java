package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whole runs of Bargain, and leaving one and coming back to it. */
@Slow
class BargainRunTest extends BargainPlayer {
    private static final int MOVES_BEFORE_LEAVING = 60;

    @Test
    void isWonByKeyboardAloneAndEveryPressIsHeard() {
        List<BargainAction> moves = movesOf(Skill.EXPERT, SEED);
        // A small window, as drawing is most of what each press costs.
        resize(WIDTH / 3, HEIGHT / 3);
        practise(TYPE, DIFFICULTY, SEED);
        for (BargainAction move : moves) {
            heard.take();
            press(move);
            assertThat(heard.take()).as("the sound of %s", move).isNotEmpty();
        }

        assertThat(movesIn(match().recording())).isEqualTo(moves);
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        step(Ticks.of(2));
        assertThat(phase()).contains(OverlayPhase.HOLDING);
        assertThat(words("ending")).contains("The debt is void", "Seed: 2.");
        showResult();
        assertThat(words("result")).contains("The Sin Lord is slain after 829 turns");
        assertThat(stored()).hasSize(1);
    }

    @Test
    void aDeathNamesItsCauseAndSeedAndPlayAgainStartsAtOnce() {
        click("open-practice");
        click("game-bargain");
        click("play");
        begin();
        long seed = now().seed();
        choose(1);
        while (now().hero().health() > 50) {
            act(new BargainAction.Wait());
        }
        while (!match().over()) {
            tap(KeyControl.WAIT);
        }
        step(Ticks.of(0.8));
        tap(KeyControl.WAIT);
        assertThat(phase()).as("a late press does not skip the ending").contains(OverlayPhase.HOLDING);
        assertThat(words("ending")).contains("The debt is called in", "on floor 1.", "Seed: " + seed + ".");

        step(Ticks.of(0.6));
        tap(KeyControl.WAIT);
        assertThat(phase()).contains(OverlayPhase.RESULT);
        showResult();
        tap(KeyControl.RETRY);
        stepUntil(OverlayPhase.PLAYING);
        assertThat(now().step()).isZero();
        assertThat(now().seed()).isNotEqualTo(seed);
        assertThat(words("offer")).contains("Floor 1");
    }

    @Test
    void aTypedSeedDealsThatRun() {
        click("open-practice");
        click("game-bargain");
        click("practice-seed");
        robot.write("26", 0);
        click("play");
        begin();

        assertThat(now().seed()).isEqualTo(26);
        assertThat(words("bargain-status")).contains("Seed 26");
    }

    @Test
    void aSuspendedRunResumesAfterARestartAndIsGoneOnceItEnds() {
        List<BargainAction> moves = movesOf(Skill.EXPERT, SEED);
        playUntil(view -> view.step() == MOVES_BEFORE_LEAVING);
        String digest = match().digest();
        tap(KeyControl.BACK);
        click("suspend");
        assertThat(phase()).isEmpty();
        assertThat(stored()).isEmpty();

        resumeAfterRestart();
        assertThat(match().digest()).isEqualTo(digest);
        assertThat(words("bargain-status")).contains("Let Them Come", "Second Helping", "Seed 2");

        // Closed with no warning this time: the journal is written on each whole second.
        press(moves.get(MOVES_BEFORE_LEAVING));
        step(Ticks.PER_SECOND - match().tick() % Ticks.PER_SECOND);
        String later = match().digest();
        resumeAfterRestart();
        assertThat(match().digest()).isEqualTo(later).isNotEqualTo(digest);

        tap(KeyControl.BACK);
        click("confirm-abort");
        closeResult();
        assertThat(stored()).hasSize(1);
        brief(TYPE, DIFFICULTY, SEED);
        assertThat(phase()).contains(OverlayPhase.BRIEFING);
    }

    private void resumeAfterRestart() {
        settle();
        restart();
        brief(TYPE, 1, 99);
        click("resume-run");
        stepUntil(OverlayPhase.PLAYING);
    }

    @Test
    void aNewRunTakesTheWaitingOnesPlaceOnlyOnceItBegins() {
        setOut();
        tap(KeyControl.BACK);
        click("suspend");
        brief(TYPE, 1, 99);
        click("new-run");
        tap(KeyControl.BACK);

        brief(TYPE, 1, 99);
        assertThat(words("resume-run")).isEqualTo("Resume");
        click("new-run");
        begin();
        choose(0);
        step(Ticks.of(1));
        resumeAfterRestart();
        assertThat(now().seed()).isEqualTo(99);
    }

    @Test
    void modifiersAreNeitherShownNorRecorded() {
        brief(TYPE, DIFFICULTY, SEED, Modifier.allAt(1).toArray(Modifier[]::new));

        assertThat(present("modifiers")).isFalse();
        assertThat(match().setup().context().modifiers()).isEmpty();
    }
}
