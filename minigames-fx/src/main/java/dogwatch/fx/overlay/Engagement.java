package dogwatch.fx.overlay;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Replay;
import dogwatch.styles.Tone;
import java.util.List;

/**
 * A match as it is handed to the overlay.
 *
 * @param step advances the match one tick; a replay feeds in its moves here
 * @param heading what the match is for, such as the task's title
 */
public record Engagement<O, A, V>(
        Match<O, A, V> match, Runnable step, Purpose purpose, String heading, List<Stake> stakes, Referee referee) {
    /** Who plays, and what for. */
    public enum Purpose {
        TASK,
        PRACTICE,
        /** Practice again at once, so with no briefing. */
        RETRY,
        /** A bot's match or a replay: no briefing, no input and nothing to lose. */
        WATCH;

        boolean practice() {
            return this == PRACTICE || this == RETRY;
        }

        boolean briefed() {
            return this == TASK || this == PRACTICE;
        }
    }

    /** What one outcome would bring. */
    public record Stake(String label, Tone tone, String consequence) {}

    /** A match that runs by its own steps. One that is paused is resumed without a briefing. */
    public static <O, A, V> Engagement<O, A, V> of(
            Match<O, A, V> match, Purpose purpose, String heading, List<Stake> stakes, Referee referee) {
        return new Engagement<>(match, match::step, purpose, heading, stakes, referee);
    }

    public static <O, A, V> Engagement<O, A, V> watching(Replay<O, A, V> replay, String heading, Referee referee) {
        return new Engagement<>(replay.match(), replay::step, Purpose.WATCH, heading, List.of(), referee);
    }
}
