package dogwatch.app.host.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;

/** What a console can ask about matches that are shared between consoles. A speed is the player's game speed, in percent. */
public sealed interface MatchCommand {
    /** Takes a task whose game needs partners, and invites the other players. */
    @StoredAs("open_task")
    record OpenTask(String taskId, int speed) implements MatchCommand {}

    /** Invites another console to an off-watch game. */
    @StoredAs("open_activity")
    record OpenOffWatch(Activity activity, Party party, int speed) implements MatchCommand {}

    @StoredAs("join")
    record Join(String matchId, int speed) implements MatchCommand {}

    @StoredAs("decline")
    record Decline(String matchId) implements MatchCommand {}

    /** Says that the player has read the briefing. */
    @StoredAs("ready")
    record Ready(String matchId) implements MatchCommand {}

    /** Starts with those who are ready. Only the player who opened the match may. */
    @StoredAs("start")
    record Start(String matchId) implements MatchCommand {}

    /** Makes a move, which is one of the game's own actions. */
    @StoredAs("act")
    record Act(String matchId, JsonNode action) implements MatchCommand {}

    /** Says whether the player is looking at the match. */
    @StoredAs("attend")
    record Attend(String matchId, boolean looking) implements MatchCommand {}

    /** Leaves the match. In mid-play that is an abort, and a bot takes the seat. */
    @StoredAs("leave")
    record Leave(String matchId) implements MatchCommand {}
}
