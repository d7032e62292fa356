package dogwatch.app.format.song;

import dogwatch.app.format.ErrorText;

/** Thrown when a song file cannot be played. The message leaves out the file's name. */
final class SongFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    SongFault(String key, Object... args) {
        super(ErrorText.say(key, args));
    }
}
