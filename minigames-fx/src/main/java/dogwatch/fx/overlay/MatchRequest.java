package dogwatch.fx.overlay;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;

/**
 * A match as it is handed to the overlay.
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

    /** Who plays, and what for. */
    public enum Purpose {
        TASK,
        PRACTICE,
        /** From the deck. */
        VISIT,
        /** Practice again at once, so with no briefing. */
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
     * Where the match is played.
     *
     * @param lead who has the first seat
     * @param half whether it takes only the right half of the screen, and leaves the other player their keys
     */
    public record Placing(LocalPlayer lead, boolean half) {
        static final Placing USUAL = new Placing(LocalPlayer.FIRST, false);
    }

    public MatchRequest<O, A, V> placed(Placing where) {
        return new MatchRequest<>(match, step, purpose, heading, stakes, referee, where);
    }

    /** Whether two people play it. */
    boolean paired() {
        return purpose != Purpose.WATCH && Party.in(match.game(), match.setup()).twoPeople();
    }

    /** What one outcome would bring. */
    public record Stake(String label, Tone tone, String consequence) {}

    /** A match that runs by its own steps. One that is paused is resumed without a briefing. */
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
