package dogwatch.fx.overlay;

import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import javafx.scene.control.Button;

/** The questions that a stopped match can put. */
record Prompts(Look look, Engagement.Purpose purpose, boolean suspends) {
    Prompt paused(Runnable resume) {
        return stopped("paused.detail", resume);
    }

    Prompt away(Runnable resume) {
        return stopped("paused.away", resume);
    }

    Prompt abort(Runnable keepPlaying, Runnable abort, Runnable suspend) {
        if (!suspends) {
            return question("abort", keepPlaying, abort);
        }
        return new Prompt(
                look.text("paused"),
                look.text("suspend.title"),
                look.text(purpose == Engagement.Purpose.VISIT ? "suspend.detail.visit" : "suspend.detail"),
                keepButton(keepPlaying),
                Buttons.plain(look, "suspend", look.text("suspend"), suspend),
                Buttons.plain(look, "confirm-abort", look.text("abort.confirm"), abort));
    }

    Prompt quit(Runnable keepPlaying, Runnable quit) {
        return question("quit", keepPlaying, quit);
    }

    private Prompt stopped(String detailKey, Runnable resume) {
        Button button = Buttons.primary(look, "resume", look.withKey("paused.resume", KeyControl.CONFIRM), resume);
        return new Prompt(look.text("paused"), look.text("paused.title"), look.text(detailKey), button);
    }

    private Prompt question(String topic, Runnable keepPlaying, Runnable confirm) {
        return new Prompt(
                look.text(topic),
                look.text(topic + ".title"),
                look.text(
                        suspends
                                ? quitWhileSuspended()
                                : topic + (purpose.practice() ? ".detail.practice" : ".detail.task")),
                keepButton(keepPlaying),
                Buttons.plain(look, "confirm-" + topic, look.text(topic + ".confirm"), confirm));
    }

    private String quitWhileSuspended() {
        return purpose == Engagement.Purpose.VISIT ? "suspend.quit.visit" : "suspend.quit";
    }

    private Button keepButton(Runnable keepPlaying) {
        return Buttons.primary(look, "keep-playing", look.withKey("abort.keep", KeyControl.BACK), keepPlaying);
    }
}
