package dogwatch.fx.instruments.hoops;

import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;

/** What a team wears: a chevron and white shorts at home, and stripes and dark shorts away. */
public record TeamKit(boolean home, Tone tone) {
    public static final TeamKit HOME = new TeamKit(true, Tone.of(LocalPlayer.FIRST));
    public static final TeamKit AWAY = new TeamKit(false, Tone.INFO);

    public Art art() {
        return Art.of(TeamKit.class, home ? "kit-home" : "kit-away").tinted(tone);
    }
}
