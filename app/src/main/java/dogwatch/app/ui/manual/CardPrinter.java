package dogwatch.app.ui.manual;

import dogwatch.app.format.UserError;
import dogwatch.app.manual.Manual;
import dogwatch.app.manual.ManualHtml;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FxCallbacks;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Saves the seat cards and hands them to the browser. The player picks the place, because a sandboxed browser cannot read
 * the data folder, and the printer may be at another machine.
 */
final class CardPrinter {

    private final Console console;
    private final Look look;
    private final FilePicker files;
    private final Browser browser;

    @Inject
    CardPrinter(Console console, Look look, FilePicker files, Browser browser) {
        this.console = console;
        this.look = look.withTextsOf(Manual.class);
        this.files = files;
        this.browser = browser;
    }

    void print(Manual manual) {
        FilePicker.Kind page = new FilePicker.Kind(look.text("manual.cards.kind"), "html");
        files.toSave(look.text("manual.cards.save"), ManualHtml.ALL_CARDS, List.of(page))
                .ifPresent(file -> saveAndOpen(new ManualHtml(manual).allCards(), file));
    }

    private void saveAndOpen(String cards, Path file) {
        try {
            Files.writeString(file, cards);
        } catch (IOException e) {
            console.showError(look.text("manual.cards.not_saved", file, UserError.reason(e)));
            return;
        }
        console.showNotice(look.text("manual.cards.opening", file));
        FxCallbacks.onFx(
                browser.open(file),
                opened -> {
                    if (!opened) {
                        console.showError(look.text("manual.cards.no_browser", file));
                    }
                },
                console::showError);
    }
}
