package dogwatch.stations.kit;

import dogwatch.styles.Tone;

/** A few words and how much they matter. */
public record TonedText(String text, Tone tone) {
    public static final TonedText NONE = new TonedText("", Tone.MUTED);
}
