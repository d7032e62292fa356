package dogwatch.styles;

import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.sound.Volumes;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * The player's settings for display, sound and controls.
 *
 * @param uiScale in percent
 * @param gameSpeed in percent
 * @param soundDelay this machine's audio and input latency in milliseconds, for the Music game
 */
@RecordBuilder
public record Preferences(
        Placement placement,
        int uiScale,
        Colours colours,
        boolean reducedMotion,
        Volumes volumes,
        Keymap keys,
        boolean clickInsteadOfHold,
        int gameSpeed,
        int soundDelay)
        implements PreferencesBuilder.With {
    public static final int MOST_SOUND_DELAY = 300;
    public static final List<Integer> UI_SCALES = List.of(100, 125, 150, 175, 200);
    public static final List<Integer> GAME_SPEEDS = List.of(50, 60, 70, 80, 90, 100);
    public static final int USUAL_PERCENT = 100;
    public static final Preferences DEFAULT = new Preferences(
            Placement.DEFAULT,
            USUAL_PERCENT,
            Colours.STANDARD,
            false,
            Volumes.DEFAULT,
            Keymap.of(KeyPreset.STANDARD),
            false,
            USUAL_PERCENT,
            0);
}
