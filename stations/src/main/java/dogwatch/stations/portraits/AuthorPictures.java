package dogwatch.stations.portraits;

import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;

/** Loads the pictures that came with a scenario. */
@FunctionalInterface
public interface AuthorPictures {
    /** What a picture is wanted for, which says how far it is scaled down as it is loaded. */
    enum Size {
        PORTRAIT(384),
        FULL(1600);

        private final int pixels;

        Size(int pixels) {
            this.pixels = pixels;
        }

        /** Returns the length of the longer side. */
        public int pixels() {
            return pixels;
        }
    }

    /** Starts to load a picture. Call it on the FX thread. The future fails if the picture is damaged or out of reach. */
    CompletableFuture<Image> load(String name, Size size);
}
