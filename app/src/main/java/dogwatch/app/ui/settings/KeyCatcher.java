package dogwatch.app.ui.settings;

import dogwatch.app.ui.window.Console;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** The prompt that waits for a key or gamepad button to bind to a control. */
final class KeyCatcher {
    private final Console console;
    private final Look look;
    private final KeyControl control;
    private final Binding.Slot slot;
    private final Runnable done;
    private final Label refusal = Type.BODY.paragraph("", Tone.DANGER);
    private final Prompt prompt;

    KeyCatcher(Console console, Look look, KeyControl control, Binding.Slot slot, Runnable done) {
        this.console = console;
        this.look = look;
        this.control = control;
        this.slot = slot;
        this.done = done;
        refusal.setId("rebind-refusal");
        prompt = new Prompt(
                        look.texts().name("settings.slot", slot),
                        KeyList.nameOf(look, control),
                        look.text(slot == Binding.Slot.BUTTON ? "settings.catch.button" : "settings.catch.key"),
                        Buttons.plain(look, "rebind-cancel", look.text("settings.catch.cancel"), this::close),
                        Buttons.plain(look, "rebind-clear", look.text("settings.catch.clear"), () -> bind(null)))
                .with(refusal);
        prompt.sceneProperty()
                .addListener((property, before, scene) -> console.divertKeysTo(scene == null ? null : this::onPress));
    }

    Prompt prompt() {
        return prompt;
    }

    private void onPress(Input input) {
        boolean goesBack = look.bindings().controls(input).contains(KeyControl.BACK);
        // The keyboard's Back always cancels. A gamepad's Back can be bound like any other button.
        if (goesBack && slot.takes(input) == (slot != Binding.Slot.BUTTON) && control != KeyControl.BACK) {
            close();
        } else if (input.clears()) {
            bind(null);
        } else if (slot.takes(input)) {
            bind(input);
        } else if (goesBack) {
            close();
        }
    }

    private void bind(@Nullable Input input) {
        Keymap now = look.preferences().get().keys();
        Keymap next = now.with(control, now.binding(control).with(slot, input));
        if (next.usable()) {
            look.change(chosen -> chosen.withKeys(next));
            look.play(next.conflicts(control, slot).isEmpty() ? Sounds.SNAP : Sounds.ERROR);
            close();
        } else {
            look.play(Sounds.ERROR);
            refusal.setText(look.text("settings.catch.refused"));
        }
    }

    private void close() {
        console.divertKeysTo(null);
        done.run();
    }
}
