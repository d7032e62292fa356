package dogwatch.app.ui.watch;

import dogwatch.app.host.ShipConnection;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.stations.portraits.AuthorPictures;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.scene.image.Image;

/** Fetches a scenario's pictures from the host, decodes them off the FX thread, and keeps the latest. FX thread only. */
@Singleton
public final class ScenarioPictures {
    private static final int MOST_PORTRAITS = 32;
    private static final int MOST_FULL_PICTURES = 3;

    private record Key(String watchId, String name, AuthorPictures.Size size) {}

    /** In order of use, with the oldest first. */
    private final Map<Key, CompletableFuture<Image>> loaded = new LinkedHashMap<>();

    @Inject
    ScenarioPictures() {}

    public AuthorPictures of(ShipConnection connection, String watchId) {
        return (name, size) -> load(connection, new Key(watchId, name, size));
    }

    private CompletableFuture<Image> load(ShipConnection connection, Key key) {
        CompletableFuture<Image> image = loaded.remove(key);
        // A failure is tried again, as the link may only have been down.
        if (image == null || image.isCompletedExceptionally()) {
            image = connection.media(key.watchId(), key.name()).thenApplyAsync(file -> decode(file, key.size()));
        }
        loaded.put(key, image);
        List<Key> alike = loaded.keySet().stream()
                .filter(each -> each.size() == key.size())
                .toList();
        if (alike.size() > (key.size() == AuthorPictures.Size.FULL ? MOST_FULL_PICTURES : MOST_PORTRAITS)) {
            loaded.keySet().remove(alike.get(0));
        }
        return image;
    }

    private static Image decode(MediaFile file, AuthorPictures.Size size) {
        Image image = new Image(new ByteArrayInputStream(file.bytes()), size.pixels(), size.pixels(), true, true);
        if (image.isError()) {
            throw new CompletionException(image.getException());
        }
        return image;
    }
}
