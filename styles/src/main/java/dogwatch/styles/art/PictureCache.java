package dogwatch.styles.art;

import java.util.function.Supplier;

/** Somewhere that baked pictures are kept, so that they need not be baked again. It is used on the baking thread. */
@FunctionalInterface
public interface PictureCache {
    /** Returns the kept picture of this coloured SVG text at this size, or else what the baker makes. */
    Pixels pixels(Art art, String drawing, int columns, int rows, Supplier<Pixels> baker);
}
