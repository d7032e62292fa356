package dogwatch.sim.games.halfcourt;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.Party;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HalfCourtPlayTest {
    private static final HalfCourtGame GAME = new HalfCourtGame();
    private static final Seat HOME = Seat.FIRST;
    private static final Seat AWAY = new Seat(1);
    private static final SpotSkills SURE = new SpotSkills(1, 0, 1, 1, 1);
    private static final SpotSkills HOPELESS = new SpotSkills(0, 0, 1, 1, 1);

    private Match<HalfCourtOptions, HalfCourtAction, HalfCourtView> match = begun(GAME.options(3));

    /** Between rivals, with the home guard holding the ball. */
    private static Match<HalfCourtOptions, HalfCourtAction, HalfCourtView> begun(HalfCourtOptions options) {
        Setup<HalfCourtOptions> usual = Party.RIVALS.seat(GAME, Setup.practice(GAME, 3, List.of(), 1, Player.HUMAN));
        var match = Match.start(GAME, new Setup<>(usual.context(), 1, 1, usual.seats(), options));
        match.act(HOME, new HalfCourtAction.Begin(11));
        while (match.view(HOME).stage() != BallPhase.HELD) {
            match.step();
        }
        assertThat(match.view(HOME).ball().side()).isEqualTo(Side.HOME);
        return match;
    }

    private void everyoneHas(SpotSkills touch) {
        match = begun(new HalfCourtOptions(touch, touch, 10, 0, 600, 60));
    }

    private HalfCourtView view() {
        return match.view(HOME);
    }

    private void make(Seat seat, Move move, int thenWait) {
        assertThat(match.act(seat, new HalfCourtAction.Make(move))).isEqualTo(Verdict.accept());
        IntStream.range(0, thenWait).forEach(tick -> match.step());
    }

    private void until(Predicate<HalfCourtView> condition) {
        while (!condition.test(view())) {
            assertThat(match.over()).isFalse();
            match.step();
        }
    }

    private ShotAttempt release() {
        match.act(HOME, new HalfCourtAction.Release());
        return requireNonNull(view().attempt());
    }

    @ParameterizedTest
    @CsvSource({"36, 0.4266", "35, 0.4266", "42, 0.2521", "20, 0.0427"})
    void timingDecidesAShot(int held, double chance) {
        make(HOME, Move.SHOOT, held);
        assertThat(release().chance()).isCloseTo(chance, within(1e-4));
    }

    @Test
    void aJumpThatIsTooLateToBlockStillSpoilsTheShot() {
        make(HOME, Move.SHOOT, 26);
        make(AWAY, Move.BLOCK, 10);
        assertThat(release().room()).isCloseTo(1 - 0.6 * 0.75, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"FAKE_SHOT, BLOCK", "FAKE_PASS, LANE"})
    void aFakeLooksRealUntilItsTellAndLeavesOneWhoBitesOpen(Move fake, Move bite) {
        make(HOME, fake, Move.TELL - 1);
        assertThat(match.view(AWAY).handler().move()).isEqualTo(fake.apparentMove());
        assertThat(match.view(AWAY).ball().fakes()).isZero();
        make(AWAY, bite, 1);
        assertThat(match.view(AWAY).handler().move()).isEqualTo(fake);
        until(view -> view.handler().move() == Move.STAND);
        make(HOME, Move.SHOOT, Move.SWEET);
        assertThat(release().room()).isEqualTo(1);
    }

    @Test
    void aTouchHasOnlySoManyFakesAndSoMuchTime() {
        IntStream.range(0, Possession.MOST_FAKES).forEach(fake -> make(HOME, Move.FAKE_PASS, Move.FAKE_PASS.ticks()));
        assertThat(match.act(HOME, new HalfCourtAction.Make(Move.FAKE_SHOT)))
                .isEqualTo(Verdict.refuse("refused.fakes"));
        until(view -> view.ball().side() == Side.AWAY);
        assertThat(view().tick()).isEqualTo(BallPhase.CHANGE.ticks(CourtSpot.GUARD) + Ticks.of(10));
    }

    @ParameterizedTest
    @CsvSource({"SHOOT, BLOCK, SWAT", "SHOOT, LANE, SHOT", "PASS, LANE, CHANGE", "PASS, BLOCK, PASSED"})
    void eachDefenceStopsOneMoveAndNotTheOther(Move attack, Move defence, BallPhase next) {
        everyoneHas(SURE);
        make(HOME, attack, 16);
        make(AWAY, defence, 20);
        match.act(HOME, new HalfCourtAction.Release());
        assertThat(view().stage()).isEqualTo(next);
    }

    @Test
    void aGuardScoresTwoAndACentreOne() {
        everyoneHas(SURE);
        make(HOME, Move.SHOOT, Move.SWEET);
        release();
        until(view -> view.stage() == BallPhase.HELD);
        make(AWAY, Move.PASS, Move.PASS.ticks() + BallPhase.PASSED.ticks(CourtSpot.GUARD));
        make(AWAY, Move.SHOOT, Move.SWEET);
        match.act(AWAY, new HalfCourtAction.Release());
        until(view -> view.stage() == BallPhase.DROP);
        assertThat(view().tally()).isEqualTo(new Score(2, 1, 11));
    }

    private void fightForAMiss(Move home, Move away) {
        everyoneHas(HOPELESS);
        make(HOME, Move.SHOOT, 0);
        until(view -> view.stage() == BallPhase.CAROM && view.ticksLeft() == 18);
        make(HOME, home, 0);
        make(AWAY, away, 18);
    }

    @ParameterizedTest
    @CsvSource({"SHOVE, REBOUND", "DODGE, SHOVE", "REBOUND, DODGE"})
    void eachMoveAwayFromTheBallBeatsOneOtherFromEitherSide(Move winner, Move loser) {
        fightForAMiss(winner, loser);
        assertThat(view().handler())
                .extracting(CourtPlayer::side, CourtPlayer::post)
                .containsExactly(Side.HOME, CourtSpot.CENTRE);
        assertThat(view().ball().cleared()).isTrue();
        fightForAMiss(loser, winner);
        assertThat(view().ball().side()).isEqualTo(Side.AWAY);
    }

    @Test
    void aCentreWhoWinsTheBallMustGetItToTheGuard() {
        fightForAMiss(Move.DODGE, Move.REBOUND);
        until(view -> view.stage() == BallPhase.HELD);
        assertThat(match.act(AWAY, new HalfCourtAction.Make(Move.SHOOT)))
                .isEqualTo(Verdict.refuse("refused.take_back"));
        make(AWAY, Move.PASS, Move.PASS.ticks() + BallPhase.PASSED.ticks(CourtSpot.CENTRE));
        make(AWAY, Move.SHOOT, 0);
        assertThat(view().ball().post()).isEqualTo(CourtSpot.GUARD);
    }

    @Test
    void optionsOutOfRangeAreRefused() {
        assertThatThrownBy(() -> new HalfCourtOptions(SURE, SURE, 10, -1, 600, 60))
                .hasMessageContaining("slop");
        assertThatThrownBy(() -> new SpotSkills(Double.NaN, 0, 0, 0, 0)).hasMessageContaining("skill");
    }

    @Property(tries = 8, seed = "11")
    void withACrewmateAMatchEndsAtItsTargetAndNobodyShootsBeforeTakingItBack(@ForAll long seed) {
        match = Match.start(
                GAME,
                Party.WITH_CREWMATE.seat(
                        GAME, Setup.practice(GAME, 3, List.of(), seed, new Player.Computer(Skill.RANDOM))));
        boolean shotTooSoon = false;
        while (!match.over()) {
            match.step();
            shotTooSoon |= view().stage() == BallPhase.SHOT && !view().ball().cleared();
        }
        assertThat(shotTooSoon).isFalse();
        assertThat(Math.max(view().tally().home(), view().tally().away())).isBetween(11, 12);
    }
}
