package dogwatch.fx.instruments.hoops;

import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;

/** What a team wears: a chevron and white shorts at home, and stripes and dark shorts away. */
public record Kit(boolean home, Tone tone) {
    public static final Kit HOME = new Kit(true, LocalPlayer.FIRST.tone());
    public static final Kit AWAY = new Kit(false, Tone.INFO);

    public Art art() {
        return Art.of(Kit.class, home ? "kit-home" : "kit-away").tinted(tone);
    }
}
