package dogwatch.app.shell;

import jakarta.inject.Inject;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.FileChooser;

/** The platform's own file dialogs. */
final class DesktopFilePicker implements FilePicker {
    private final Console console;

    @Inject
    DesktopFilePicker(Console console) {
        this.console = console;
    }

    @Override
    public Optional<Path> toOpen(String title, Kind kind) {
        return Optional.ofNullable(chooser(title, List.of(kind))
                        .showOpenDialog(console.scene().getWindow()))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> toSave(String title, String suggestedName, List<Kind> kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(console.scene().getWindow()))
                .map(File::toPath);
    }

    private static FileChooser chooser(String title, List<Kind> kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        kinds.forEach(kind -> chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        kind.name(),
                        kind.extensions().stream()
                                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                                .toList())));
        return chooser;
    }
}
