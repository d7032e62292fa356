package dogwatch.styles.art;

import dogwatch.styles.Palette;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/** Bakes (rasterises) art once, in the background, at its size on this screen. Use it on the FX thread. */
public final class Sprites {
    /** How many baked pixels are kept while not shown: enough for the last game or two at 1080p. */
    private static final long KEPT_PIXELS = 4_000_000;

    /** A baked image. Each view of it is bound to it, and so keeps it from being garbage-collected. */
    private static final class Sprite extends SimpleObjectProperty<Image> {
        private final SvgBaker baker;

        Sprite(SvgBaker baker) {
            this.baker = baker;
        }
    }

    /** The sprites kept in memory, least recently used first. */
    private final Map<Art, Sprite> kept = new LinkedHashMap<>();

    private final Map<Art, WeakReference<Sprite>> known = new LinkedHashMap<>();
    private static final Executor OVEN = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "sprites");
        thread.setDaemon(true);
        return thread;
    });
    /** The views that have moved or changed since they were last aligned to whole pixels. */
    private final Set<ImageView> unaligned = Collections.newSetFromMap(new WeakHashMap<>());

    private volatile double scale = 1;
    private volatile Palette palette;
    private int baking;
    private @Nullable Sprites enlarged;
    private @Nullable PictureCache cache;
    private double zoom = 1;

    public Sprites(Palette palette) {
        this.palette = palette;
    }

    /** Returns a view of the art, with its top left corner at the origin. It is blank until the art is baked. */
    public ImageView view(Art art) {
        Sprite sprite =
                Optional.ofNullable(known.get(art)).map(WeakReference::get).orElseGet(() -> load(art));
        kept.remove(art);
        kept.put(art, sprite);
        ImageView view = new ImageView();
        view.imageProperty().bind(sprite);
        view.setFitWidth(sprite.baker.width());
        view.setFitHeight(sprite.baker.height());
        view.getTransforms().add(new PixelLock());
        InvalidationListener changed = property -> unaligned.add(view);
        Stream.of(
                        view.sceneProperty(),
                        view.visibleProperty(),
                        view.localToSceneTransformProperty(),
                        view.imageProperty(),
                        view.viewportProperty(),
                        view.xProperty(),
                        view.yProperty(),
                        view.fitWidthProperty(),
                        view.fitHeightProperty())
                .forEach(property -> property.addListener(changed));
        return view;
    }

    /** Returns a view of the art centred on the origin, so that it moves, rotates and scales about its middle. */
    public ImageView centred(Art art) {
        ImageView view = view(art);
        view.setX(-view.getFitWidth() / 2);
        view.setY(-view.getFitHeight() / 2);
        return view;
    }

    /** Sets the device pixels in one unit of layout, and bakes everything again for it. */
    public void setScale(double pixelsPerUnit) {
        if (pixelsPerUnit > 0 && pixelsPerUnit != scale) {
            scale = pixelsPerUnit;
            bakeAll();
        }
        enlarged().ifPresent(larger -> larger.setScale(scale * zoom));
    }

    /** Sets the cache for art that is baked after this call. Null turns caching off. */
    public void useCache(@Nullable PictureCache pictures) {
        cache = pictures;
    }

    /** Bakes everything again in other colours. */
    public void setPalette(Palette next) {
        if (!next.equals(palette)) {
            palette = next;
            bakeAll();
        }
        enlarged().ifPresent(larger -> larger.setPalette(next));
    }

    /** Returns sprites for art shown at a multiple of this scale. They follow changes of scale and palette. */
    public Sprites enlarged(double factor) {
        if (factor == 1) {
            enlarged = null;
            return this;
        }
        if (enlarged == null) {
            enlarged = new Sprites(palette);
        }
        zoom = factor;
        enlarged.setScale(scale * zoom);
        return enlarged;
    }

    private Optional<Sprites> enlarged() {
        return Optional.ofNullable(enlarged);
    }

    /** Call after each layout, to put every upright sprite on whole pixels. */
    public void alignToPixels(double outputScale) {
        enlarged().ifPresent(larger -> larger.alignToPixels(outputScale));
        List<ImageView> changed = new ArrayList<>(unaligned);
        unaligned.clear();
        for (ImageView view : changed) {
            if (view.getScene() != null && view.isVisible()) {
                for (Transform transform : view.getTransforms()) {
                    if (transform instanceof PixelLock lock) {
                        lock.align(view, scale, outputScale);
                    }
                }
            }
        }
    }

    /** Whether all the art that has been asked for is ready. */
    public boolean idle() {
        return baking == 0 && enlarged().map(Sprites::idle).orElse(true);
    }

    /** Releases the least recently used art, unless something still shows it. Call it between games. */
    public void trim() {
        trimTo(KEPT_PIXELS);
    }

    /** Releases all the art that nothing shows. */
    public void releaseUnshown() {
        trimTo(0);
    }

    private void trimTo(long mostPixels) {
        long pixels = kept.values().stream().mapToLong(this::pixels).sum();
        for (Iterator<Sprite> oldest = kept.values().iterator(); pixels > mostPixels; oldest.remove()) {
            pixels -= pixels(oldest.next());
        }
        known.values().removeIf(sprite -> sprite.refersTo(null));
        enlarged().ifPresent(larger -> larger.trimTo(mostPixels));
    }

    private long pixels(Sprite sprite) {
        return Math.round(sprite.baker.width() * scale * sprite.baker.height() * scale);
    }

    private void bakeAll() {
        known.values().stream().map(WeakReference::get).filter(Objects::nonNull).forEach(this::bake);
    }

    private Sprite load(Art art) {
        Sprite sprite = new Sprite(new SvgBaker(art));
        known.put(art, new WeakReference<>(sprite));
        bake(sprite);
        return sprite;
    }

    private void bake(Sprite sprite) {
        double wanted = scale;
        PictureCache files = cache;
        baking++;
        OVEN.execute(() -> {
            try {
                // While a window is being resized, only the newest scale is worth baking.
                if (wanted == scale) {
                    Image image = sprite.baker.bake(wanted, palette, files);
                    Platform.runLater(() -> sprite.set(image));
                }
            } finally {
                Platform.runLater(() -> baking--);
            }
        });
    }
}
