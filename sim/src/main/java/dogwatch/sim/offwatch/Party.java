package dogwatch.sim.offwatch;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.ArrayList;
import java.util.List;

/** Who takes part in a deck game. */
public enum Party {
    ALONE,
    /** With one of the AI crew. */
    WITH_CREWMATE,
    /** Two people at one console, playing as partners. */
    PAIR,
    /** Two people at one console, the second in the place of the first opponent. */
    RIVALS;

    /** The parties for a game in which two can work together. */
    public static final List<Party> PARTNERS = List.of(ALONE, WITH_CREWMATE, PAIR);

    /** Returns the parties that can play the game. */
    public static List<Party> of(Game<?, ?, ?> game) {
        return game instanceof DeckGame<?, ?, ?> deckGame ? deckGame.parties() : List.of(ALONE);
    }

    public static Party in(Game<?, ?, ?> game, Setup<?> setup) {
        List<Player> seats = setup.seats();
        if (!(game instanceof DeckGame) || seats.size() == 1) {
            return ALONE;
        }
        boolean person = !(seats.get(1) instanceof Player.Computer);
        if (seats.size() > 1 + game.info().seats().opponents()) {
            return person ? PAIR : WITH_CREWMATE;
        }
        return person ? RIVALS : ALONE;
    }

    public boolean twoPeople() {
        return this == PAIR || this == RIVALS;
    }

    /** Returns the setup with this party's second player seated, or unchanged if the game does not allow this party. */
    public <O> Setup<O> seat(Game<O, ?, ?> game, Setup<O> alone) {
        if (this == ALONE || !of(game).contains(this)) {
            return alone;
        }
        List<Player> seats = new ArrayList<>(alone.seats());
        if (this == RIVALS) {
            seats.remove(1);
        }
        seats.add(1, twoPeople() ? seats.get(Seat.FIRST.index()) : new Player.Computer(Skill.EXPERT));
        return new Setup<>(alone.context(), alone.seed(), alone.rulesVersion(), seats, alone.options());
    }
}
