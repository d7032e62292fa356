package dogwatch.stations.lifesupport;

import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** An action at the life-support panel that has a sound. */
enum LifeSupportEvent {
    SELECT,
    SHUT,
    OPEN,
    WARN,
    VENT,
    VENT_CLOSED,
    SCRUBBER_ON,
    SCRUBBER_OFF,
    FOAM,
    SEND;

    Sound sound() {
        return switch (this) {
            case SELECT -> Sounds.PRESS;
            case SHUT ->
                Sound.of(
                        hiss(400, 160, 0.16),
                        Note.of(Note.Wave.SQUARE, 90, 0.12).after(0.14));
            case OPEN -> Sound.of(hiss(160, 480, 0.22));
            case WARN -> Sounds.ALERT;
            case VENT -> Sound.of(hiss(700, 90, 0.9));
            case VENT_CLOSED -> Sounds.SNAP;
            case SCRUBBER_ON -> Sound.of(Note.of(Note.Wave.TRIANGLE, 110, 0.45).slidingTo(330));
            case SCRUBBER_OFF -> Sound.of(Note.of(Note.Wave.TRIANGLE, 330, 0.45).slidingTo(110));
            case FOAM -> Sound.of(hiss(1200, 500, 0.5));
            case SEND -> Sounds.progress(4);
        };
    }

    private static Note hiss(double fromHertz, double toHertz, double seconds) {
        return Note.of(Note.Wave.SINE, fromHertz, seconds).slidingTo(toHertz).withNoise(0.8);
    }
}
