package dogwatch.app.tools.screenshots;

import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.PngWriter;
import dogwatch.styles.motion.SteppedClock;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.Scene;
import org.controlsfx.control.NotificationPane;

/** Steps a console's clock, and saves pictures of what it shows. */
record ScreenshotTaker(ScriptedConsole console, SteppedClock clock, Path folder, Consumer<Path> saved) {
    static final int SETTLING_FRAMES = 120;

    void step(int frames) {
        FxThread.run(() -> clock.step(frames));
    }

    /** A player's next key would dismiss a notice, but the tour presses buttons without keys. */
    private void hideNotice() {
        NotificationPane notices =
                FxThread.call(() -> (NotificationPane) console.scene().lookup("#notices"));
        FxThread.run(notices::hide);
        FxThread.await(
                "the notice to go",
                () -> notices.lookupAll(".notification-bar").stream()
                        .allMatch(
                                bar -> !bar.isVisible() || bar.getLayoutBounds().getHeight() == 0));
    }

    void shoot(String name) {
        shoot(name, console.scene());
    }

    void shoot(String name, Scene scene) {
        // Lay the scene out first, so that art is rendered at the right scale.
        FxThread.run(() -> scene.snapshot(null));
        console.settle();
        hideNotice();
        // A card slides in by the real clock, which the tour does not step.
        FxThread.await(
                "the cards to slide in",
                () -> scene.getRoot().lookupAll(".card").stream().allMatch(card -> card.getTranslateX() == 0));
        Path file = folder.resolve(name + ".png");
        PngWriter.save(FxThread.call(() -> scene.snapshot(null)), file);
        saved.accept(file);
    }
}
