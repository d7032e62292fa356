package dogwatch.app.format.audio;

import java.io.IOException;

/** Decodes one format. It may throw any exception at a damaged file, as the libraries behind it do. */
interface Codec {
    int rate();

    int channels();

    /** Returns the next frames, each with one sample for every channel. The array is empty only at the end. */
    short[] next() throws IOException;
}
