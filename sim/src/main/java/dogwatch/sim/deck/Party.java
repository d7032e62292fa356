package dogwatch.sim.deck;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** Who takes part in a deck game. */
public enum Party {
    ALONE,
    /** With one of the AI crew. */
    WITH_CREWMATE,
    /** Two people at one console. */
    PAIR;

    /** The setup with the first seat's player joined by this company, if the game has room for it. */
    public <O> Setup<O> seat(Game<O, ?, ?> game, Setup<O> alone) {
        if (this == ALONE || !fits(game)) {
            return alone;
        }
        Player first = alone.seats().get(Seat.FIRST.index());
        Player second = this == PAIR ? first : new Player.Computer(Skill.EXPERT);
        return new Setup<>(
                alone.context(), alone.seed(), alone.rulesVersion(), List.of(first, second), alone.options());
    }

    /** Whether more than one can play it. */
    public static boolean fits(Game<?, ?, ?> game) {
        return game instanceof DeckGame<?, ?, ?> deckGame && deckGame.mostPlayers() > 1;
    }

    public static Party of(Setup<?> setup) {
        if (setup.seats().size() == 1) {
            return ALONE;
        }
        return setup.seats().get(1) instanceof Player.Computer ? WITH_CREWMATE : PAIR;
    }
}
