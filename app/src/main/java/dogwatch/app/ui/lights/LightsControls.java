package dogwatch.app.ui.lights;

import dogwatch.app.lights.StageLights;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Button;

/** Gives the host's lobby its button for the stage lights. */
public final class LightsControls {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final FilePicker picker;
    private final StageLights lights;

    @Inject
    LightsControls(Console console, Look look, FrameClock clock, FilePicker picker, StageLights lights) {
        this.console = console;
        this.look = look.withTextsOf(LightsControls.class);
        this.clock = clock;
        this.picker = picker;
        this.lights = lights;
    }

    /** Returns a button that says whether the lights are on, and opens their prompt. */
    public Button button() {
        Button button = Buttons.plain(
                look, "lobby-lights", buttonText(), () -> console.whenDone(lights.lastFile(), this::open));
        clock.animate(button, seconds -> button.setText(buttonText()));
        return Boxes.unsqueezed(button);
    }

    private String buttonText() {
        return look.text(lights.running()
                .map(running -> running.fault().isPresent() ? "lights.button.fault" : "lights.button.on")
                .orElse("lights.button.off"));
    }

    private void open(Optional<Path> lastFile) {
        LightsPrompt prompt = new LightsPrompt(console, look, picker, lights, lastFile);
        clock.animate(prompt.node(), seconds -> prompt.refresh());
        console.ask(prompt.node(), console::dismissQuestion);
    }
}
