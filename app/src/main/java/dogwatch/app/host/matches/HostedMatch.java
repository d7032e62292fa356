package dogwatch.app.host.matches;

import java.util.Collection;

/** A shared match at one stage of its life on the host. Host thread only. */
sealed interface HostedMatch permits GatheringMatch, RunningMatch, EndedMatch {
    MatchStakes stakes();

    /** Returns the players who have a seat in it, and are to be told about it. */
    Collection<String> seated();

    default boolean seats(String name) {
        return seated().contains(name);
    }

    /** Takes the player out of it. */
    void leave(String name);

    /**
     * Lets time pass, and returns the match's next stage, which is usually this one.
     *
     * @param connected the players whose consoles are answering
     */
    HostedMatch advance(long millis, Collection<String> connected);

    /** Returns what a player who has a seat in it is told. */
    MatchUpdate updateFor(String name);
}
