package dogwatch.fx.games.hunting;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** Looks up the hunting sprites, and holds the positions that the board's parts share. */
final class HuntingArt {
    /** The y coordinate at which feet meet the ground. */
    static final double TRACK = 566;

    static final int RUNNING_FRAMES = 8;

    private HuntingArt() {}

    static Art named(String name) {
        return Art.of(HuntingArt.class, name);
    }

    /** Returns the version of the named picture that belongs to the quarry's landscape. */
    static Art of(String name, Quarry quarry) {
        return named(name + "-" + Keys.of(quarry));
    }

    /** Returns a zone's tone, which is that of the meter that it fills. */
    static Tone tone(HuntingView.Zone zone) {
        return switch (zone) {
            case TOO_FAR -> Tone.INFO;
            case IN_RANGE -> Tone.GOOD;
            case TOO_CLOSE -> Tone.DANGER;
        };
    }
}
