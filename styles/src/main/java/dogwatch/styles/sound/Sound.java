package dogwatch.styles.sound;

import java.util.List;

/** A short effect made of notes. */
public record Sound(List<Note> notes, Channel channel) {
    public static Sound of(Note... notes) {
        return new Sound(List.of(notes), Channel.INTERFACE);
    }

    public Sound on(Channel other) {
        return new Sound(notes, other);
    }
}
