package dogwatch.sim.offwatch.rules;

import static dogwatch.sim.offwatch.rules.Decks.ONE;
import static dogwatch.sim.offwatch.rules.Decks.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.basketball.BasketballGame;
import dogwatch.sim.games.halfcourt.HalfCourtGame;
import dogwatch.sim.games.hockey.HockeyGame;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.TeamStats;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Gym;
import dogwatch.sim.offwatch.model.OpenActivity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GymTest {
    private final OffWatchTransaction books = Decks.fresh();

    private void play(Party party, Outcome outcome, ActivityYield haul) {
        play(new HockeyGame(), party, outcome, haul);
    }

    private void play(Game<?, ?, ?> game, Party party, Outcome outcome, ActivityYield haul) {
        OpenActivity visit = ActivityRules.open(
                        books, ONE, new Activity.Fixture(game.info().type(), 1), party)
                .visit();
        GymRules.enter(books, visit, game, party, outcome, haul);
        ActivityRules.settle(books, visit.id(), outcome, 0, haul);
    }

    private static Cup afterAWin(Cup cup) {
        TeamStats crew = TeamStats.blank(Club.WATCHDOGS).crediting(0, TeamStats.Line.GOAL);
        return cup.after(crew, TeamStats.blank(cup.opponent()), new Rng(1));
    }

    private static ActivityYield reaching(Cup cup) {
        return new ActivityYield(List.of(), List.of(), List.of(), List.of(), List.of(), cup);
    }

    @Test
    void partnersShareAResultAndRivalsSplitIt() {
        play(Party.ALONE, Outcome.FAILURE, ActivityYield.NONE);
        play(Party.PAIR, Outcome.SUCCESS, ActivityYield.NONE);
        play(Party.RIVALS, Outcome.PARTIAL, ActivityYield.NONE);
        play(Party.PAIR, Outcome.ABORT, ActivityYield.NONE);
        assertThat(books.state().gym().standings("hockey"))
                .containsExactly(new Gym.Form(TWO, "hockey", 2, 0), new Gym.Form(ONE, "hockey", 1, 2));
        assertThat(books.state().gym().standings("tennis")).isEmpty();
    }

    @Test
    void aDrawIsNeitherWonNorLost() {
        for (Game<?, ?, ?> game : List.of(new BasketballGame(), new HalfCourtGame())) {
            String type = game.info().type();
            play(game, Party.RIVALS, Outcome.SUCCESS, ActivityYield.NONE);
            Stream.of(Party.ALONE, Party.PAIR, Party.RIVALS)
                    .forEach(party -> play(game, party, Outcome.PARTIAL, ActivityYield.NONE));
            assertThat(books.state().gym().standings(type))
                    .containsExactly(new Gym.Form(ONE, type, 1, 0), new Gym.Form(TWO, type, 0, 1));
        }
    }

    @Test
    void theCupNeverGoesBack() {
        Cup first = afterAWin(Cup.FIRST);
        Cup second = afterAWin(first);
        play(Party.ALONE, Outcome.SUCCESS, reaching(second));
        play(Party.ALONE, Outcome.SUCCESS, reaching(first));
        assertThat(books.state().gym().cup()).isEqualTo(second);
    }
}
