package dogwatch.app.ui.practice;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Game;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.song.SongChoice;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The options chosen for a practice run.
 *
 * @param seed if present, every retry has the same board
 * @param booking the song for a game that takes one; if null, the game picks its own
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

    public PracticeRun withBooking(SongChoice song) {
        return new PracticeRun(game, difficulty, modifiers, seed, party, song);
    }
}
