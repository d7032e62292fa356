package dogwatch.stations.controls;

import dogwatch.styles.Tone;

/** A few words and how much they matter. */
public record Remark(String text, Tone tone) {
    public static final Remark NONE = new Remark("", Tone.MUTED);
}
