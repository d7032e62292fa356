package dogwatch.app.ui.window;

import com.google.inject.ImplementedBy;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the player for a file. */
@ImplementedBy(DesktopFilePicker.class)
public interface FilePicker {
    /** A file type, with its extensions written without the dot. */
    record Kind(String name, List<String> extensions) {
        public Kind(String name, String extension) {
            this(name, List.of(extension));
        }
    }

    Optional<Path> toOpen(String title, Kind kind);

    Optional<Path> toSave(String title, String suggestedName, List<Kind> kinds);
}
