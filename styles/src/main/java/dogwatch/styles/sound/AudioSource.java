package dogwatch.styles.sound;

/** Decodes a sound from its start to its end. A fault is thrown as an exception whose message a player can read. */
public interface AudioSource extends AutoCloseable {
    /** Returns the frames a second. A frame is one sample for the left and one for the right. */
    int rate();

    /** Returns the next frames, with left and right in turn. The array is empty only at the end. */
    short[] next();

    @Override
    void close();
}
