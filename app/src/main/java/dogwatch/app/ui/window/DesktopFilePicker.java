package dogwatch.app.ui.window;

import jakarta.inject.Inject;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's own file dialogs. */
final class DesktopFilePicker implements FilePicker {
    private final Console console;

    @Inject
    DesktopFilePicker(Console console) {
        this.console = console;
    }

    @Override
    public Optional<Path> toOpen(String title, Kind kind) {
        return ask(chooser(title, List.of(kind))::showOpenDialog);
    }

    @Override
    public Optional<Path> toSave(String title, String suggestedName, List<Kind> kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.setInitialFileName(suggestedName);
        return ask(chooser::showSaveDialog);
    }

    private Optional<Path> ask(Function<Window, @Nullable File> dialog) {
        return DialogOwner.over(console.scene().getWindow(), owner -> Optional.ofNullable(dialog.apply(owner)))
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
