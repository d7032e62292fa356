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

    /**
     * Records a written block. A position that goes backwards is ignored, because Java Sound only estimates it, and
     * does so badly after an underrun.
     */
    synchronized void advance(int samplesWritten, long linePosition) {
        written += samplesWritten;
        if (linePosition + offset > played) {
            played = linePosition + offset;
            playedAtNanos = System.nanoTime();
        }
    }

    /** Returns the samples played, extrapolated from the line's last position but never past what was written. */
    synchronized double samplesPlayed() {
        double seconds = Math.min(LONGEST_GUESS_SECONDS, (System.nanoTime() - playedAtNanos) / NANOS_PER_SECOND);
        return Math.min((double) written, played + seconds * Synth.SAMPLE_RATE);
    }
}
