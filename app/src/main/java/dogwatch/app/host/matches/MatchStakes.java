package dogwatch.app.host.matches;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.store.ResultTables;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.SharedGame;
import java.util.List;

/** What a shared match is played for: a task on the ship, or a game on the deck. It keeps the match's journal and result. Host thread only. */
interface MatchStakes {
    /** Returns the name by which consoles know the match. */
    String matchId();

    SharedGame<?, ?, ?> game();

    Message title();

    MiniGameContext context();

    /** Returns the fewest people with whom it can start. Bots take the seats that are left. */
    int fewestPeople();

    /** Whether that player can be asked to join. */
    boolean suits(String name);

    /** Whether the match must stand still with the ship. */
    boolean paused();

    /** Whether there is still anything to play for. The game master can end a task, for one. */
    boolean open();

    /** Deals the match from the seed. In one transaction, it reserves what is at stake and opens the journal. */
    RecordedMatch<?, ?, ?> begin(List<String> people, Player player, long seed);

    /** Stores who has joined, with the one who opened the match first, and which of them have aborted. */
    void keepPlayers(List<String> people, List<String> left);

    /** Returns the id of the journal, once the match has begun. */
    String journalId();

    /** Stores the result and applies it, in one transaction. */
    MatchUpdate.Changes settle(Match<?, ?, ?> finished, List<String> people);

    /** Gives back what was at stake, with no result. */
    void callOff();

    /** Returns a finished match as it is stored. */
    static ResultTables.Finished stored(String id, Match<?, ?, ?> finished) {
        return new ResultTables.Finished(
                id,
                finished.setup(),
                finished.ending().orElseThrow().toContract(),
                RecordingWriter.write(finished.game(), finished.recording()));
    }

    /** Returns the players' names as the history and the exports show them. */
    static String playedBy(List<String> people) {
        return String.join(" + ", people);
    }
}
