package dogwatch.styles.art;

import dogwatch.styles.Tone;

/**
 * An SVG file in the {@code art} folder beside a class. Its {@code viewBox} is its size on screen. In it,
 * {@code var(--danger)} stands for the tone of that name, and {@code var(--tint)} for the tint.
 */
public record Art(Class<?> owner, String name, Tone tint, double zoom) {
    public static Art of(Class<?> owner, String name) {
        return new Art(owner, name, Tone.TEXT, 1);
    }

    public Art tinted(Tone tone) {
        return new Art(owner, name, tone, zoom);
    }

    /** Returns this art baked at another size, which is sharper and much cheaper to draw than a scaled node. */
    public Art zoomed(double factor) {
        return new Art(owner, name, tint, factor);
    }
}
