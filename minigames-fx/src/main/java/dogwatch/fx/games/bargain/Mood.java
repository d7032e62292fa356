package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.art.Art;
import dogwatch.styles.sound.Drone;

/** The light and the hum of each floor, from the first down. */
enum Mood {
    CELLS(new Glow(1.5, 1.25, 0.92), new Glow(0.62, 0.56, 0.58), 55),
    GARDEN(new Glow(1.4, 1.38, 0.9), new Glow(0.48, 0.66, 0.56), 65),
    CISTERN(new Glow(1.3, 1.32, 1.2), new Glow(0.46, 0.66, 0.72), 49),
    HALLS(new Glow(1.5, 1.32, 0.95), new Glow(0.68, 0.6, 0.46), 73),
    BRINK(new Glow(1.42, 1.22, 1.15), new Glow(0.62, 0.52, 0.72), 46),
    FINE_PRINT(new Glow(1.32, 1.25, 1.05), new Glow(0.58, 0.56, 0.52), 62),
    THRONE(new Glow(1.55, 1.2, 1), new Glow(0.82, 0.54, 0.54), 41);

    private static final double BEAT_HERTZ = 0.7;
    private static final double ALARMED_BEAT_HERTZ = 3;
    private static final double HUM_GAIN = 0.035;

    private final Glow near;
    private final Glow far;
    private final double hertz;

    Mood(Glow near, Glow far, double hertz) {
        this.near = near;
        this.far = far;
        this.hertz = hertz;
    }

    static Mood of(BargainView view) {
        return values()[view.floor().number() - 1];
    }

    /** The torch's light, from 0 at the edge of sight to 1 at the hero. */
    Glow light(double nearness) {
        return far.towards(near, nearness);
    }

    Art tile(String part) {
        return BargainArt.named("floors/" + Keys.of(this) + "-" + part);
    }

    Drone hum(boolean alarmed) {
        return new Drone(hertz, hertz + (alarmed ? ALARMED_BEAT_HERTZ : BEAT_HERTZ), HUM_GAIN, 0);
    }
}
