package dogwatch.fx.games.wire;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.List;
import javafx.scene.image.ImageView;

/** The game's sprites, and the colour of each pair. */
final class WireArt {
    private static final List<Tone> PAIR_TONES =
            List.of(Tone.CAUTION, Tone.INFO, Tone.VIOLET, Tone.GOOD, Tone.DANGER, Tone.TEXT);

    private WireArt() {}

    static Tone tone(int colour) {
        return PAIR_TONES.get(colour);
    }

    static Art named(String name) {
        return Art.of(WireArt.class, name);
    }

    /** Returns the scaled sprite, centred on the origin. */
    static ImageView sprite(Look look, Art art, double scale) {
        return look.sprites().centred(art.zoomed(scale));
    }
}
