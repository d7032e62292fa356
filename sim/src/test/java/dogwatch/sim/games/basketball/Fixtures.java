package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.offwatch.Party;
import java.util.List;
import java.util.stream.IntStream;

/** Courts and matches for the tests. */
final class Fixtures {
    static final BasketballGame GAME = new BasketballGame();
    static final BasketballOptions OPTIONS = GAME.options(3);
    static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    private Fixtures() {}

    /** A column and a row for each of the six. The ball is with the one of that number. */
    static Court court(int carrier, int... places) {
        List<Athlete> athletes = IntStream.range(0, 2 * Team.SIZE)
                .mapToObj(number -> new Athlete(
                        number,
                        OPTIONS.roster().get(number % Team.SIZE),
                        new Cell(places[2 * number], places[2 * number + 1]),
                        0,
                        false,
                        false))
                .toList();
        return new Court(athletes, athletes.get(carrier).at());
    }

    /** Between people, begun, and with the home team to bring the ball in. */
    static Match<BasketballOptions, BasketballAction, BasketballView> begun(Party party) {
        for (int seed = 1; ; seed++) {
            var match = Match.start(GAME, party.seat(GAME, Setup.practice(GAME, 3, List.of(), seed, Player.HUMAN)));
            match.act(Seat.FIRST, new BasketballAction.Begin(21));
            if (match.view(Seat.FIRST).turn() == Team.HOME) {
                return match;
            }
        }
    }
}
