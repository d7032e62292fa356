package dogwatch.fx.games.hunting;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** The game's sprites, and where things stand on its board. */
final class HuntingArt {
    /** Where feet meet the ground. */
    static final double TRACK = 566;

    static final int RUNNING_FRAMES = 8;

    private HuntingArt() {}

    static Art named(String name) {
        return Art.of(HuntingArt.class, name);
    }

    /** Each quarry has its own country. */
    static Art of(String name, Quarry quarry) {
        return named(name + "-" + Keys.of(quarry));
    }

    /** Each zone has the tone of the meter that it fills. */
    static Tone tone(HuntingView.Zone zone) {
        return switch (zone) {
            case TOO_FAR -> Tone.INFO;
            case IN_RANGE -> Tone.GOOD;
            case TOO_CLOSE -> Tone.DANGER;
        };
    }
}
