package dogwatch.fx.overlay;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;

/**
 * A request to open a match in the overlay.
 *
 * @param step advances the match one tick; a replay feeds in its moves here
 * @param heading what the match is for, such as the task's title
 */
public record MatchRequest<O, A, V>(
        Match<O, A, V> match,
        Runnable step,
        Purpose purpose,
        String heading,
        List<Stake> stakes,
        ResultHandler referee,
        Placing placing) {

    /** Why the match is being played. */
    public enum Purpose {
        TASK,
        PRACTICE,
        /** An off-watch game, started from the deck. */
        VISIT,
        /** A practice run played again at once, with no briefing. */
        RETRY,
        /** A bot's match or a replay: no briefing, no input and nothing to lose. */
        WATCH;

        boolean practice() {
            return this == PRACTICE || this == RETRY;
        }

        boolean briefed() {
            return this == TASK || this == VISIT || this == PRACTICE;
        }
    }

    /**
     * Where on the screen the match is played, and by which local player.
     *
     * @param lead the player in the first seat
     * @param half whether the match takes only the right half of the screen, leaving the other player their keys
     */
    public record Placing(LocalPlayer lead, boolean half) {
        static final Placing USUAL = new Placing(LocalPlayer.FIRST, false);
    }

    public MatchRequest<O, A, V> placed(Placing where) {
        return new MatchRequest<>(match, step, purpose, heading, stakes, referee, where);
    }

    /** Returns whether two people play the match. */
    boolean paired() {
        return purpose != Purpose.WATCH && Party.in(match.game(), match.setup()).twoPeople();
    }

    /** The consequence of one outcome, as shown to the player. */
    public record Stake(String label, Tone tone, String consequence) {}

    /** Creates a request for a live match. A paused match is resumed without a briefing. */
    public static <O, A, V> MatchRequest<O, A, V> of(
            Match<O, A, V> match, Purpose purpose, String heading, List<Stake> stakes, ResultHandler referee) {
        return new MatchRequest<>(match, match::step, purpose, heading, stakes, referee, Placing.USUAL);
    }

    public static <O, A, V> MatchRequest<O, A, V> watching(
            Replay<O, A, V> replay, String heading, ResultHandler referee) {
        return new MatchRequest<>(
                replay.match(), replay::step, Purpose.WATCH, heading, List.of(), referee, Placing.USUAL);
    }
}
