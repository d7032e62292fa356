package dogwatch.app.page.view;

import dogwatch.styles.sound.Note;
import java.util.List;

/**
 * A sound, with the feeling that goes with it. The page plays it when its number changes.
 *
 * @param caption what it means, for a player who has the sound off; empty if the screen shows that anyway
 */
public record Cue(int number, List<Note> notes, Feel feel, String caption) {
    /** Decides the vibration, and whether the page shakes or throws sparks. */
    public enum Feel {
        PLAIN,
        GOOD,
        ALERT,
        HARM
    }
}
