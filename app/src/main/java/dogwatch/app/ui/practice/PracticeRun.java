package dogwatch.app.ui.practice;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Game;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.song.SongChoice;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A practice run as it was asked for.
 *
 * @param seed when given, every retry deals the same board
 * @param booking the song for a game that takes one; without it, the game picks its own
 */
public record PracticeRun(
        Game<?, ?, ?> game,
        int difficulty,
        List<Modifier> modifiers,
        OptionalLong seed,
        Party party,
        @Nullable SongChoice booking) {
    public PracticeRun(Game<?, ?, ?> game, int difficulty, List<Modifier> modifiers, OptionalLong seed, Party party) {
        this(game, difficulty, modifiers, seed, party, null);
    }

    public PracticeRun(Game<?, ?, ?> game, int difficulty, List<Modifier> modifiers, OptionalLong seed) {
        this(game, difficulty, modifiers, seed, Party.ALONE);
    }
}
