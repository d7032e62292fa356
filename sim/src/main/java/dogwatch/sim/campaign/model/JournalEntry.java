package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Message;
import org.jspecify.annotations.Nullable;

/**
 * One line of a campaign's history.
 *
 * @param leg how many legs had been begun when it was written
 * @param thread the chain of encounters that a memory belongs to, if any
 */
public record JournalEntry(
        int day, int leg, Kind kind, Message text, @Nullable String thread) {
    /** What a line is about. */
    public enum Kind {
        /** The ship has come to a stop. */
        ARRIVAL,
        /** How an encounter turned out. */
        MEMORY,
        GAIN,
        SETBACK,
        /** Something was bought, sold or signed in dock. */
        TRADE
    }
}
