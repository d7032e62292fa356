package dogwatch.styles;

import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.sound.Volumes;
import java.util.List;

/**
 * The player's choices about how the product looks, sounds and handles.
 *
 * @param uiScale percent
 * @param gameSpeed percent
 * @param soundDelay milliseconds by which this machine's sound and keys are late, for Music
 */
public record Preferences(
        Placement placement,
        int uiScale,
        Colours colours,
        boolean reducedMotion,
        Volumes volumes,
        Keymap keys,
        boolean clickInsteadOfHold,
        int gameSpeed,
        int soundDelay) {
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

    public Preferences withPlacement(Placement next) {
        return new Preferences(
                next, uiScale, colours, reducedMotion, volumes, keys, clickInsteadOfHold, gameSpeed, soundDelay);
    }

    public Preferences withUiScale(int next) {
        return new Preferences(
                placement, next, colours, reducedMotion, volumes, keys, clickInsteadOfHold, gameSpeed, soundDelay);
    }

    public Preferences withColours(Colours next) {
        return new Preferences(
                placement, uiScale, next, reducedMotion, volumes, keys, clickInsteadOfHold, gameSpeed, soundDelay);
    }

    public Preferences withReducedMotion(boolean next) {
        return new Preferences(
                placement, uiScale, colours, next, volumes, keys, clickInsteadOfHold, gameSpeed, soundDelay);
    }

    public Preferences withVolumes(Volumes next) {
        return new Preferences(
                placement, uiScale, colours, reducedMotion, next, keys, clickInsteadOfHold, gameSpeed, soundDelay);
    }

    public Preferences withKeys(Keymap next) {
        return new Preferences(
                placement, uiScale, colours, reducedMotion, volumes, next, clickInsteadOfHold, gameSpeed, soundDelay);
    }

    public Preferences withClickInsteadOfHold(boolean next) {
        return new Preferences(placement, uiScale, colours, reducedMotion, volumes, keys, next, gameSpeed, soundDelay);
    }

    public Preferences withGameSpeed(int next) {
        return new Preferences(
                placement, uiScale, colours, reducedMotion, volumes, keys, clickInsteadOfHold, next, soundDelay);
    }

    public Preferences withSoundDelay(int next) {
        return new Preferences(
                placement, uiScale, colours, reducedMotion, volumes, keys, clickInsteadOfHold, gameSpeed, next);
    }
}
