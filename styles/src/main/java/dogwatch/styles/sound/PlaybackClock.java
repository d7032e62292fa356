package dogwatch.styles.sound;

/** How many of the synthesiser's samples have been played, worked out from the positions that a line reports. */
final class PlaybackClock {
    private static final double LONGEST_GUESS_SECONDS = 0.05;
    private static final double NANOS_PER_SECOND = 1e9;

    /** What to add to the line's position to get the synthesiser's count. */
    private long offset;

    private long written;
    private long played;
    private long playedAtNanos;

    /** Lines up the two counts. The line must be empty, so that the next sample written is the next one played. */
    synchronized void restart(long rendered, long linePosition) {
        offset = rendered - linePosition;
        written = rendered;
        played = rendered;
        playedAtNanos = System.nanoTime();
    }

    /** A position that goes back is ignored: Java Sound only estimates it, and does so badly after a buffer runs dry. */
    synchronized void advance(int samplesWritten, long linePosition) {
        written += samplesWritten;
        if (linePosition + offset > played) {
            played = linePosition + offset;
            playedAtNanos = System.nanoTime();
        }
    }

    /** The line is asked once a block, so the time since is added, up to the end of what the line was given. */
    synchronized double samplesPlayed() {
        double seconds = Math.min(LONGEST_GUESS_SECONDS, (System.nanoTime() - playedAtNanos) / NANOS_PER_SECOND);
        return Math.min((double) written, played + seconds * Synth.SAMPLE_RATE);
    }
}
