package dogwatch.fx.games.triangulation;

import dogwatch.sim.games.triangulation.Probe;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import java.util.stream.Stream;

/** The sounds of Triangulation. */
final class TriangulationSounds {

    static final Sound LAUNCH = Sound.of(
            Note.of(Note.Wave.SINE, 180, 0.5).slidingTo(700).withNoise(0.6).withGain(0.18));

    /** The scope's own hum, whose two tones beat slowly. */
    static final Drone HUM = new Drone(98, 99.5, 0.03, 0.015);

    private static final double PING_HERTZ = 1245;
    private static final double RETURN_HERTZ = 830;
    private static final double SECONDS_PER_WIDTH = 1.1;

    private TriangulationSounds() {}

    /** Returns a probe's ping, and then an answer for each arc, later the further it is. */
    static Sound ping(Probe probe) {
        return Sound.of(Stream.concat(
                        Stream.of(Note.of(Note.Wave.SINE, PING_HERTZ, 0.4)),
                        probe.readings().stream()
                                .map(reading -> Note.of(Note.Wave.SINE, RETURN_HERTZ, 0.18)
                                        .after(reading.range() * SECONDS_PER_WIDTH)
                                        .withGain(0.12)))
                .toArray(Note[]::new));
    }
}
