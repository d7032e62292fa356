package dogwatch.sim.games.races;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.deck.Outing;
import dogwatch.sim.deck.Patron;
import dogwatch.sim.deck.Racer;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MeetingTest {
    private static final AnimalRaces GAME = new AnimalRaces();

    private static Match<RaceOptions, RaceAction, RaceView> meeting(
            long seed, Player player, int purse, List<Racer> stable) {
        Setup<RaceOptions> usual = Setup.practice(GAME, 3, List.of(), seed, player);
        RaceOptions options = GAME.options(3, new Outing.Evening(List.of(new Patron(purse, 0)), stable));
        return Match.start(GAME, new Setup<>(usual.context(), seed, usual.rulesVersion(), usual.seats(), options));
    }

    private static Verdict back(Match<?, RaceAction, ?> match, int lane, Wager wager, int credits) {
        return match.act(Seat.FIRST, new RaceAction.Back(new Bet(lane, wager, credits)));
    }

    private static RaceView run(Match<?, RaceAction, RaceView> match) {
        match.act(Seat.FIRST, new RaceAction.Proceed());
        while (match.view(Seat.FIRST).phase() == RaceView.Phase.RUNNING) {
            match.step();
        }
        return match.view(Seat.FIRST);
    }

    @Test
    void aBadBetIsRefusedWithItsReasonAndAnOpenOneCountsAsLost() {
        Match<RaceOptions, RaceAction, RaceView> match = meeting(1, Player.HUMAN, 3, List.of());
        assertThat(back(match, 0, Wager.WIN, 0)).isEqualTo(Verdict.refuse("refused.nothing"));
        assertThat(back(match, 0, Wager.WIN, -1)).isEqualTo(Verdict.refuse("refused.nothing"));
        back(match, 0, Wager.WIN, 2);
        assertThat(back(match, 1, Wager.WIN, 2)).isEqualTo(Verdict.refuse("refused.purse"));
        back(match, 1, Wager.WIN, 1);
        assertThat(GAME.haul(match.view(Seat.FIRST)).credits()).containsExactly(-3);
        match.act(Seat.FIRST, new RaceAction.Withdraw(0, Wager.WIN));
        match.act(Seat.FIRST, new RaceAction.Proceed());
        assertThat(back(match, 0, Wager.WIN, 1)).isEqualTo(Verdict.refuse("refused.running"));
        assertThat(GAME.haul(match.view(Seat.FIRST)).credits()).containsExactly(-1);
    }

    @Test
    void aWinBetPaysSomethingForSecondAndThirdAndEarnsTheCertificate() {
        Match<RaceOptions, RaceAction, RaceView> match = meeting(1, Player.HUMAN, 100, List.of());
        IntStream.range(0, 6).forEach(lane -> back(match, lane, Wager.WIN, 16));
        RaceView view = run(match);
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
        List<Racer> stable = IntStream.range(0, 6)
                .mapToObj(lane -> new Runner("Old " + lane, lane, lane + 1, List.of(1, 2, 3, 4, 5)).stabled())
                .toList();
        Match<RaceOptions, RaceAction, RaceView> match = meeting(1, Player.HUMAN, 10, stable);
        assertThat(GAME.haul(match.view(Seat.FIRST)).stable()).isEqualTo(stable);
        RaceView view = run(match);
        List<Racer> after = GAME.haul(view).stable();
        assertThat(after.get(0).name()).doesNotContain("Old");
        assertThat(after.get(0).form()).isEmpty();
        assertThat(after.get(1).form()).containsExactly(view.home().indexOf(1) + 1, 1, 2, 3, 4);
        assertThat(after.subList(1, 6)).extracting(Racer::racesLeft).containsExactly(1, 2, 3, 4, 5);
        assertThat(view.certificate()).isNull();
    }

    @Property(tries = 30, seed = "8")
    void thePurseIsNeverOverdrawnAndTokensAreWorthNothing(@ForAll long seed, @ForAll @IntRange(max = 4) int purse) {
        Match<RaceOptions, RaceAction, RaceView> match =
                meeting(seed, new Player.Computer(Skill.RANDOM), purse, List.of());
        while (!match.over()) {
            match.step();
            assertThat(match.view(Seat.FIRST).balance()).isNotNegative();
        }
        assertThat(GAME.haul(match.view(Seat.FIRST)).credits().get(0))
                .isBetween(-purse, purse == 0 ? 0 : Integer.MAX_VALUE);
    }
}
