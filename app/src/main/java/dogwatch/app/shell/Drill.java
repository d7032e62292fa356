package dogwatch.app.shell;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.deck.Party;
import dogwatch.sim.engine.Game;
import java.util.List;
import java.util.OptionalLong;

/**
 * A practice run as it was asked for.
 *
 * @param seed when given, every retry deals the same board
 */
public record Drill(Game<?, ?, ?> game, int difficulty, List<Modifier> modifiers, OptionalLong seed, Party party) {
    public Drill(Game<?, ?, ?> game, int difficulty, List<Modifier> modifiers, OptionalLong seed) {
        this(game, difficulty, modifiers, seed, Party.ALONE);
    }
}
