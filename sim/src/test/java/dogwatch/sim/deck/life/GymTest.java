package dogwatch.sim.deck.life;

import static dogwatch.sim.deck.life.Decks.ONE;
import static dogwatch.sim.deck.life.Decks.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Party;
import dogwatch.sim.deck.cup.Club;
import dogwatch.sim.deck.cup.Cup;
import dogwatch.sim.deck.cup.TeamSheet;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.basketball.Basketball;
import dogwatch.sim.games.halfcourt.HalfCourt;
import dogwatch.sim.games.hockey.Hockey;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GymTest {
    private final Books books = Decks.fresh();

    private void play(Party party, Outcome outcome, Haul haul) {
        play(new Hockey(), party, outcome, haul);
    }

    private void play(Game<?, ?, ?> game, Party party, Outcome outcome, Haul haul) {
        Visit visit = Visits.open(books, ONE, new Pursuit.Fixture(game.info().type(), 1), party)
                .visit();
        Gym.enter(books, visit, game, party, outcome, haul);
        Visits.settle(books, visit.id(), outcome, 0, haul);
    }

    private static Cup afterAWin(Cup cup) {
        TeamSheet crew = TeamSheet.blank(Club.WATCHDOGS).crediting(0, TeamSheet.Line.GOAL);
        return cup.after(crew, TeamSheet.blank(cup.opponent()), new Rng(1));
    }

    private static Haul reaching(Cup cup) {
        return new Haul(List.of(), List.of(), List.of(), List.of(), List.of(), cup);
    }

    @Test
    void partnersShareAResultAndRivalsSplitIt() {
        play(Party.ALONE, Outcome.FAILURE, Haul.NONE);
        play(Party.PAIR, Outcome.SUCCESS, Haul.NONE);
        play(Party.RIVALS, Outcome.PARTIAL, Haul.NONE);
        play(Party.PAIR, Outcome.ABORT, Haul.NONE);
        assertThat(books.life().gym().standings("hockey"))
                .containsExactly(new Gym.Form(TWO, "hockey", 2, 0), new Gym.Form(ONE, "hockey", 1, 2));
        assertThat(books.life().gym().standings("tennis")).isEmpty();
    }

    @Test
    void aDrawIsNeitherWonNorLost() {
        for (Game<?, ?, ?> game : List.of(new Basketball(), new HalfCourt())) {
            String type = game.info().type();
            play(game, Party.RIVALS, Outcome.SUCCESS, Haul.NONE);
            Stream.of(Party.ALONE, Party.PAIR, Party.RIVALS)
                    .forEach(party -> play(game, party, Outcome.PARTIAL, Haul.NONE));
            assertThat(books.life().gym().standings(type))
                    .containsExactly(new Gym.Form(ONE, type, 1, 0), new Gym.Form(TWO, type, 0, 1));
        }
    }

    @Test
    void theCupNeverGoesBack() {
        Cup first = afterAWin(Cup.FIRST);
        Cup second = afterAWin(first);
        play(Party.ALONE, Outcome.SUCCESS, reaching(second));
        play(Party.ALONE, Outcome.SUCCESS, reaching(first));
        assertThat(books.life().gym().cup()).isEqualTo(second);
    }
}
