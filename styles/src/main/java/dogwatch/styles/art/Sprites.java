package dogwatch.styles.art;

import dogwatch.styles.Palette;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/** Art baked once, in the background, at the size that it has on this screen. Use it on the FX thread. */
public final class Sprites {
    private record Sprite(SvgBaker baker, ObjectProperty<Image> image) {}

    private final Map<Art, Sprite> cache = new LinkedHashMap<>();
    private static final Executor OVEN = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "sprites");
        thread.setDaemon(true);
        return thread;
    });
    private final Set<ImageView> views = Collections.newSetFromMap(new WeakHashMap<>());
    private volatile double scale = 1;
    private volatile Palette palette;
    private int baking;
    private @Nullable Sprites magnified;
    private double zoom = 1;

    public Sprites(Palette palette) {
        this.palette = palette;
    }

    /** A node of the art's size with its top left corner at the origin. It fills in as soon as the art is baked. */
    public ImageView view(Art art) {
        Sprite sprite = cache.computeIfAbsent(art, this::load);
        ImageView view = new ImageView();
        view.imageProperty().bind(sprite.image());
        view.setFitWidth(sprite.baker().width());
        view.setFitHeight(sprite.baker().height());
        view.getTransforms().add(new PixelLock());
        views.add(view);
        return view;
    }

    /** The same with its centre at the origin, so that it is placed, turned and scaled about its middle. */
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
            cache.values().forEach(this::bake);
        }
        magnified().ifPresent(larger -> larger.setScale(scale * zoom));
    }

    /** Bakes everything again in other colours. */
    public void setPalette(Palette next) {
        if (!next.equals(palette)) {
            palette = next;
            cache.values().forEach(this::bake);
        }
        magnified().ifPresent(larger -> larger.setPalette(next));
    }

    /** The sprites for what is shown so many times larger. They follow these in scale and palette. */
    public Sprites magnified(double factor) {
        if (factor == 1) {
            magnified = null;
            return this;
        }
        if (magnified == null) {
            magnified = new Sprites(palette);
        }
        zoom = factor;
        magnified.setScale(scale * zoom);
        return magnified;
    }

    private Optional<Sprites> magnified() {
        return Optional.ofNullable(magnified);
    }

    /** Call after each layout, to put every upright sprite on whole pixels. */
    public void alignToPixels(double outputScale) {
        magnified().ifPresent(larger -> larger.alignToPixels(outputScale));
        for (ImageView view : views) {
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
        return baking == 0 && magnified().map(Sprites::idle).orElse(true);
    }

    private Sprite load(Art art) {
        Sprite sprite = new Sprite(new SvgBaker(art), new SimpleObjectProperty<>());
        bake(sprite);
        return sprite;
    }

    private void bake(Sprite sprite) {
        double wanted = scale;
        baking++;
        OVEN.execute(() -> {
            try {
                // While a window is being dragged to size, only the newest scale is worth the work.
                if (wanted == scale) {
                    Image image = sprite.baker().bake(wanted, palette);
                    Platform.runLater(() -> sprite.image().set(image));
                }
            } finally {
                Platform.runLater(() -> baking--);
            }
        });
    }
}
