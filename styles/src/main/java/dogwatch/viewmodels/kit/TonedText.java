package dogwatch.viewmodels.kit;

import dogwatch.styles.Tone;

/** A short text, and the tone in which to show it. */
public record TonedText(String text, Tone tone) {
    public static final TonedText NONE = new TonedText("", Tone.MUTED);
}
