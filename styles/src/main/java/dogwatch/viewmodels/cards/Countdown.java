package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.ShipTime;
import dogwatch.styles.text.Texts;

/**
 * The time left on a card.
 *
 * @param words empty when there is no limit
 * @param share how much of the limit is left, from 0 to 1
 */
public record Countdown(String words, double share, boolean urgent) {
    static final Countdown NONE = new Countdown("", 1, false);

    /** Times are milliseconds into the watch. */
    static Countdown of(long from, long until, long now, long urgentSeconds) {
        long left = Math.max(0, ShipTime.secondsLeft(until - now));
        return new Countdown(
                Texts.clock(left), (double) (until - now) / Math.max(1, until - from), left <= urgentSeconds);
    }

    public boolean limited() {
        return !words.isEmpty();
    }
}
