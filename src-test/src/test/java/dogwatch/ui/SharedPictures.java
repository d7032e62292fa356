package dogwatch.ui;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dogwatch.styles.art.Art;
import dogwatch.styles.art.PictureCache;
import dogwatch.styles.art.Pixels;
import java.util.function.Supplier;

/** Keeps baked art from one test to the next, as baking it again took a third of the screen tests' time. */
final class SharedPictures implements PictureCache {
    static final SharedPictures ALL = new SharedPictures();

    private static final long MOST_PIXELS = 60_000_000;

    private record Key(String drawing, int columns, int rows) {}

    private final Cache<Key, Pixels> baked = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MOST_PIXELS)
            .<Key, Pixels>weigher((key, pixels) -> pixels.argb().length)
            .build();

    private SharedPictures() {}

    @Override
    public Pixels pixels(Art art, String drawing, int columns, int rows, Supplier<Pixels> baker) {
        return baked.asMap().computeIfAbsent(new Key(drawing, columns, rows), key -> baker.get());
    }
}
