package dogwatch.sim.games.basketball;

import static dogwatch.sim.games.basketball.Fixtures.GAME;
import static dogwatch.sim.games.basketball.Fixtures.SEEDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.Party;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BasketballPlayTest {
    private static final Seat SECOND = new Seat(1);
    private static final int FULL_TABLE = 200;

    private Match<BasketballOptions, BasketballAction, BasketballView> match = Fixtures.begun(Party.RIVALS);

    private BasketballView view() {
        return match.view(Seat.FIRST);
    }

    private Cell square(int athlete) {
        return view().court().athletes().get(athlete).at();
    }

    private void play(BasketballAction action) {
        assertThat(match.act(Seat.FIRST, action).accepted()).isTrue();
        while (view().event() != null) {
            match.step();
        }
    }

    @Test
    void aPassToAnEmptySquareLiesLooseAndThePasserIsDone() {
        Cell ahead = square(1).step(Direction.RIGHT);
        assertThat(match.act(Seat.FIRST, new BasketballAction.Pass(new Cell(8, 3))))
                .isEqualTo(Verdict.refuse("refused.pass"));
        play(new BasketballAction.Pass(ahead));
        assertThat(view().court().carrier()).isEmpty();
        assertThat(match.act(Seat.FIRST, new BasketballAction.Run(0, square(0).step(Direction.UP))))
                .isEqualTo(Verdict.refuse("refused.acted"));
        play(new BasketballAction.Run(1, ahead));
        play(new BasketballAction.Run(1, ahead.step(Direction.RIGHT)));
        assertThat(view().court().ball()).isEqualTo(ahead.step(Direction.RIGHT));
    }

    @Test
    void theTurnEndsByItselfOnceAllThreeAreDone() {
        play(new BasketballAction.Pass(square(1)));
        play(new BasketballAction.Pass(square(2)));
        assertThat(view().turn()).isEqualTo(Team.HOME);
        play(new BasketballAction.Pass(square(0)));
        assertThat(view().waiting()).containsExactly(SECOND);
        assertThat(match.act(SECOND, new BasketballAction.Steal(3))).isEqualTo(Verdict.refuse("refused.steal"));
        assertThat(match.act(SECOND, new BasketballAction.Shoot())).isEqualTo(Verdict.refuse("refused.not_yours"));
    }

    @Test
    void partnersHaveOneAthleteEachAndMustBothEndTheTurn() {
        match = Fixtures.begun(Party.PAIR);
        assertThat(match.act(SECOND, new BasketballAction.Shoot())).isEqualTo(Verdict.refuse("refused.not_yours"));
        play(new BasketballAction.EndTurn());
        assertThat(view().waiting()).containsExactly(SECOND);
        match.act(SECOND, new BasketballAction.EndTurn());
        assertThat(view().turn()).isEqualTo(Team.AWAY);
    }

    @Test
    void theWhistleEndsAMatchInWhichNobodyShoots() {
        while (!match.over()) {
            match.act(view().waiting().get(0), new BasketballAction.EndTurn());
        }
        assertThat(view().turnsPlayed()).isEqualTo(BasketballOptions.MOST_TURNS);
        assertThat(match.ending().orElseThrow().result().outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void optionsOutOfRangeAreRefused() {
        assertThatThrownBy(() -> new BasketballOptions(List.of(), Fixtures.OPTIONS.chances(), 0, 1, 1))
                .hasMessageContaining("roster");
        assertThatThrownBy(() -> new Ratings(99, 1, 1, 1, 1, 1)).hasMessageContaining("rating");
    }

    @Property(tries = 5, seed = "21")
    void throughAWholeMatchSquaresAreNeverSharedAndOnlyABasketLiftsTheSpirits(@ForAll long seed) {
        match = new Simulation(3, List.of(), Skill.NOVICE, Skill.EXPERT, seed, 1).match(GAME, 0);
        while (!match.over()) {
            BasketballView before = view();
            match.step();
            CourtEvent done = before.event();
            if (done == null || done.equals(view().event())) {
                continue;
            }
            List<Athlete> athletes = view().court().athletes();
            assertThat(athletes).extracting(Athlete::at).doesNotHaveDuplicates().allMatch(Court::holds);
            for (Athlete was : before.court().athletes()) {
                boolean blocked =
                        done.type() == CourtEvent.Type.BLOCK && done.actor().equals(was);
                assertThat(athletes.get(was.number()).demoralised())
                        .isEqualTo(done.type() != CourtEvent.Type.LINE_UP && (blocked || was.demoralised()));
            }
            if (done.type() == CourtEvent.Type.LINE_UP) {
                assertThat(view().court().carrier().orElseThrow().team())
                        .isEqualTo(view().turn())
                        .isNotEqualTo(before.turn());
            }
        }
        assertThat(Math.max(view().score().home(), view().score().away())).isBetween(21, 23);
    }

    private static double wins(int difficulty, Skill bot) {
        Simulation.Summary summary =
                Simulation.of(difficulty, List.of(), bot, SEEDS).run(GAME);
        assertThat(summary.capsHit()).isZero();
        return summary.rate(Outcome.SUCCESS);
    }

    /** A plain build has too few seeds for the exact figures, and allows two standard errors. */
    @Test
    void skillAndDifficultyDecideMatchesAndTheSideDoesNot() {
        double slack = SEEDS >= FULL_TABLE ? 0 : 1 / Math.sqrt(SEEDS);
        double novice = wins(3, Skill.NOVICE);
        assertThat(wins(3, Skill.EXPERT)).isGreaterThanOrEqualTo(0.7 - slack).isGreaterThan(novice);
        assertThat(wins(3, Skill.RANDOM)).isLessThanOrEqualTo(0.05);
        assertThat(wins(1, Skill.IDLE)).isZero();
        assertThat(List.of(novice, wins(5, Skill.EXPERT))).allMatch(rate -> Math.abs(rate - 0.5) <= 0.1 + slack);
        List<Integer> levels = slack == 0 ? List.of(5, 4, 3, 2, 1) : List.of(5, 1);
        assertThat(levels.stream().map(level -> wins(level, Skill.NOVICE)).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
