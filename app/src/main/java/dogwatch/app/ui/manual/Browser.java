package dogwatch.app.ui.manual;

import com.google.inject.ImplementedBy;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Shows a file in the player's web browser. */
@ImplementedBy(SystemBrowser.class)
public interface Browser {

    /** Completes with false if no browser could be opened. It may not complete until the browser is closed. */
    CompletableFuture<Boolean> open(Path file);
}
