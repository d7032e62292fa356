package dogwatch.ui;

import dogwatch.app.ui.window.FilePicker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Stands in for the platform's file dialogs, which a test cannot work. */
public final class PickedFile implements FilePicker {
    private volatile Optional<Path> file = Optional.empty();

    public void willPick(Path next) {
        file = Optional.of(next);
    }

    @Override
    public Optional<Path> toOpen(String title, Kind kind) {
        return file;
    }

    @Override
    public Optional<Path> toSave(String title, String suggestedName, List<Kind> kinds) {
        return file;
    }
}
