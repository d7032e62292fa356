package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.art.Art;
import dogwatch.styles.sound.Drone;
import java.util.List;

/** The lighting and background hum of each floor, from the first floor downwards. */
@SuppressWarnings("ImmutableEnumChecker") // a LightColour is a record of numbers
enum FloorAmbience {
    CELLS(new LightColour(1.7, 1.4, 1), new LightColour(0.76, 0.66, 0.6), 55),
    GARDEN(new LightColour(1.6, 1.5, 0.95), new LightColour(0.6, 0.76, 0.6), 65),
    CISTERN(new LightColour(1.6, 1.5, 1.25), new LightColour(0.62, 0.82, 0.78), 49),
    HALLS(new LightColour(1.55, 1.4, 1.05), new LightColour(0.78, 0.7, 0.54), 73),
    BRINK(new LightColour(1.62, 1.36, 1.22), new LightColour(0.8, 0.64, 0.8), 46),
    FINE_PRINT(new LightColour(1.5, 1.4, 1.15), new LightColour(0.76, 0.72, 0.62), 62),
    THRONE(new LightColour(1.75, 1.45, 1.1), new LightColour(0.95, 0.7, 0.66), 41);

    private static final double BEAT_HERTZ = 0.7;
    private static final double ALARMED_BEAT_HERTZ = 3;
    private static final double HUM_GAIN = 0.035;

    private final LightColour near;
    private final LightColour far;
    private final double hertz;

    FloorAmbience(LightColour near, LightColour far, double hertz) {
        this.near = near;
        this.far = far;
        this.hertz = hertz;
    }

    static FloorAmbience of(BargainView view) {
        return List.of(values()).get(view.floor().number() - 1);
    }

    /** Returns the torch's light, for a nearness from 0 at the edge of sight to 1 at the hero. */
    LightColour light(double nearness) {
        return far.towards(near, nearness);
    }

    Art tile(String part) {
        return BargainArt.named("floors/" + Keys.of(this) + "-" + part);
    }

    Drone hum(boolean alarmed) {
        return new Drone(hertz, hertz + (alarmed ? ALARMED_BEAT_HERTZ : BEAT_HERTZ), HUM_GAIN, 0);
    }
}
