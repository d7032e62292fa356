package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.Message;

/**
 * The last thing that happened to a hand, for their screen to say.
 *
 * @param number counts up, so that a screen can tell the same news twice
 */
public record HandNews(int number, long at, Kind kind, Message text) {
    /** What sort of news it is. */
    public enum Kind {
        /** One more part of a chore is right. */
        STEP,
        CHORE_DONE,
        JOB_DONE,
        SLIP,
        NEW_JOB,
        /** A job was missed, or was taken away. */
        JOB_LOST,
        /** A knock was declined or not answered. */
        TURNED_AWAY,
        PLAIN
    }
}
