package dogwatch.sim.games.races;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.RaceAnimal;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RacesPlayTest {
    private static final RacesGame GAME = new RacesGame();

    private static Match<RacesOptions, RacesAction, RacesView> meeting(
            long seed, Player player, int purse, List<RaceAnimal> stable) {
        Setup<RacesOptions> usual = Setup.practice(GAME, 3, List.of(), seed, player);
        RacesOptions options = GAME.options(3, new ActivityInput.Lounge(List.of(new LoungePlayer(purse, 0)), stable));
        return Match.start(GAME, new Setup<>(usual.context(), seed, usual.rulesVersion(), usual.seats(), options));
    }

    private static Verdict back(Match<?, RacesAction, ?> match, int lane, BetKind wager, int credits) {
        return match.act(Seat.FIRST, new RacesAction.Back(new Bet(lane, wager, credits)));
    }

    private static RacesView run(Match<?, RacesAction, RacesView> match) {
        match.act(Seat.FIRST, new RacesAction.Proceed());
        while (match.view(Seat.FIRST).phase() == RacesView.Phase.RUNNING) {
            match.step();
        }
        return match.view(Seat.FIRST);
    }

    @Test
    void aBadBetIsRefusedWithItsReasonAndAnOpenOneCountsAsLost() {
        Match<RacesOptions, RacesAction, RacesView> match = meeting(1, Player.HUMAN, 3, List.of());
        assertThat(back(match, 0, BetKind.WIN, 0)).isEqualTo(Verdict.refuse("refused.nothing"));
        assertThat(back(match, 0, BetKind.WIN, -1)).isEqualTo(Verdict.refuse("refused.nothing"));
        back(match, 0, BetKind.WIN, 2);
        assertThat(back(match, 1, BetKind.WIN, 2)).isEqualTo(Verdict.refuse("refused.purse"));
        back(match, 1, BetKind.WIN, 1);
        assertThat(GAME.yieldOf(match.view(Seat.FIRST)).credits()).containsExactly(-3);
        match.act(Seat.FIRST, new RacesAction.Withdraw(0, BetKind.WIN));
        match.act(Seat.FIRST, new RacesAction.Proceed());
        assertThat(back(match, 0, BetKind.WIN, 1)).isEqualTo(Verdict.refuse("refused.running"));
        assertThat(GAME.yieldOf(match.view(Seat.FIRST)).credits()).containsExactly(-1);
    }

    @Test
    void aWinBetPaysSomethingForSecondAndThirdAndEarnsTheCertificate() {
        Match<RacesOptions, RacesAction, RacesView> match = meeting(1, Player.HUMAN, 100, List.of());
        IntStream.range(0, 6).forEach(lane -> back(match, lane, BetKind.WIN, 16));
        RacesView view = run(match);
        List<Integer> paid = view.home().stream().map(view.payouts()::get).toList();
        assertThat((double) paid.get(0))
                .isCloseTo(0.16 * view.odds().get(view.home().get(0)).win(), within(1.0));
        assertThat(paid).endsWith(8, 4, 0, 0, 0);
        assertThat(view.profit()).isEqualTo(paid.get(0) + 12 - 96);
        assertThat(requireNonNull(view.certificate()).order())
                .isEqualTo(view.home().stream().map(view.field()::get).toList());
    }

    @Test
    void theStableComesBackOneRaceOlderWithNewcomersForTheRetired() {
        List<RaceAnimal> stable = IntStream.range(0, 6)
                .mapToObj(lane -> new Runner("Old " + lane, lane, lane + 1, List.of(1, 2, 3, 4, 5)).stabled())
                .toList();
        Match<RacesOptions, RacesAction, RacesView> match = meeting(1, Player.HUMAN, 10, stable);
        assertThat(GAME.yieldOf(match.view(Seat.FIRST)).stable()).isEqualTo(stable);
        RacesView view = run(match);
        List<RaceAnimal> after = GAME.yieldOf(view).stable();
        assertThat(after.get(0).name()).doesNotContain("Old");
        assertThat(after.get(0).form()).isEmpty();
        assertThat(after.get(1).form()).containsExactly(view.home().indexOf(1) + 1, 1, 2, 3, 4);
        assertThat(after.subList(1, 6)).extracting(RaceAnimal::racesLeft).containsExactly(1, 2, 3, 4, 5);
        assertThat(view.certificate()).isNull();
    }

    @Property(tries = 30, seed = "8")
    void thePurseIsNeverOverdrawnAndTokensAreWorthNothing(@ForAll long seed, @ForAll @IntRange(max = 4) int purse) {
        Match<RacesOptions, RacesAction, RacesView> match =
                meeting(seed, new Player.Computer(Skill.RANDOM), purse, List.of());
        while (!match.over()) {
            match.step();
            assertThat(match.view(Seat.FIRST).balance()).isNotNegative();
        }
        assertThat(GAME.yieldOf(match.view(Seat.FIRST)).credits().get(0))
                .isBetween(-purse, purse == 0 ? 0 : Integer.MAX_VALUE);
    }
}
