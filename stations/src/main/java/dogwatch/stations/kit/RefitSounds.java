package dogwatch.stations.kit;

import dogwatch.sim.scenario.Refit;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;

/** The sound that each refit makes when it is used. */
final class RefitSounds {
    static final Sound READY = Sound.of(
            Note.of(Wave.SINE, 784, 0.08).withGain(0.12),
            Note.of(Wave.SINE, 1047, 0.14).withGain(0.12).after(0.07));
    static final Sound STOPPED = Sound.of(Note.of(Wave.TRIANGLE, 440, 0.18).slidingTo(220));

    private RefitSounds() {}

    static Sound of(Refit refit) {
        return switch (refit) {
            case HEAT_SINK ->
                Sound.of(Note.of(Wave.SINE, 900, 0.7).slidingTo(200).withNoise(0.85));
            case EMERGENCY_CELL ->
                Sound.of(thud(), Note.of(Wave.SQUARE, 110, 0.6).slidingTo(440).withGain(0.18));
            case FABRICATOR -> thrice(Note.of(Wave.SQUARE, 196, 0.07).withNoise(0.3), 0.12);
            case BYPASS ->
                Sound.of(
                        Note.of(Wave.SQUARE, 1400, 0.08).withNoise(0.7),
                        Note.of(Wave.SQUARE, 120, 0.35).after(0.06));
            case THIRD_LOCK -> READY;
            case DECOY ->
                Sound.of(
                        thud(), Note.of(Wave.TRIANGLE, 1200, 0.5).slidingTo(600).after(0.08));
            case PROBE ->
                Sound.of(thud(), Note.of(Wave.SINE, 500, 0.45).slidingTo(1600).after(0.05));
            case POINT_DEFENCE ->
                thrice(Note.of(Wave.SQUARE, 700, 0.06).slidingTo(180).withNoise(0.5), 0.08);
            case SICK_BAY ->
                Sound.of(
                        Note.of(Wave.SINE, 523, 0.3),
                        Note.of(Wave.SINE, 659, 0.45).after(0.15));
            case PATCH_GEL ->
                Sound.of(Note.of(Wave.SINE, 160, 0.35).slidingTo(420).withNoise(0.55));
            case ICE_SCOOP ->
                thrice(Note.of(Wave.TRIANGLE, 1760, 0.12).withNoise(0.4).withGain(0.14), 0.1);
            case BLAST_DOORS -> Sound.of(thud(), thud().after(0.14));
            case AFTERBURNER ->
                Sound.of(Note.of(Wave.SQUARE, 60, 0.9)
                        .slidingTo(150)
                        .withNoise(0.7)
                        .withGain(0.35));
            case GRAPPLE ->
                Sound.of(Note.of(Wave.TRIANGLE, 300, 0.25).slidingTo(900).withNoise(0.3), thud().after(0.25));
            case FALSE_COLOURS ->
                Sound.of(
                        Note.of(Wave.TRIANGLE, 392, 0.18),
                        Note.of(Wave.TRIANGLE, 554, 0.35).after(0.16));
            case INTERCOM ->
                Sound.of(
                        Note.of(Wave.SINE, 1100, 0.2).slidingTo(1650),
                        Note.of(Wave.SINE, 1650, 0.3).slidingTo(1100).after(0.22));
        };
    }

    private static Note thud() {
        return Note.of(Wave.SQUARE, 110, 0.14).slidingTo(50).withNoise(0.4).withGain(0.35);
    }

    private static Sound thrice(Note note, double gap) {
        return Sound.of(note, note.after(gap), note.after(2 * gap));
    }
}
