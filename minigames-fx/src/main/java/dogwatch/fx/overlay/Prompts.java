package dogwatch.fx.overlay;

import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;

/** Builds the prompts shown while a match is paused. */
record Prompts(Look look, MatchRequest.Purpose purpose, ResultHandler referee) {
    Prompt paused(Runnable resume) {
        return stopped("paused.detail", resume);
    }

    Prompt away(Runnable resume) {
        return stopped("paused.away", resume);
    }

    /** Builds the prompt for a paused ship. A player who has not begun yet can leave at no cost. */
    Prompt shipPaused(ShipPause pause, Optional<Runnable> leave) {
        Stream<Button> start = pause.startShip().stream()
                .map(action -> Buttons.primary(look, "run-ship", look.text("ship_paused.start"), action));
        Stream<Button> notNow = leave.stream()
                .map(action -> Buttons.plain(look, "leave", look.withKey("briefing.leave", KeyControl.BACK), action));
        return new Prompt(
                look.text("paused"),
                look.text("ship_paused.title"),
                look.text("ship_paused.detail"),
                Stream.concat(start, notNow).toArray(Button[]::new));
    }

    Prompt abort(Runnable keepPlaying, Runnable abort, Runnable suspend) {
        if (!referee.suspends()) {
            return question("abort", abortDetail(), keepPlaying, abort);
        }
        return new Prompt(
                look.text("paused"),
                look.text("suspend.title"),
                look.text(purpose == MatchRequest.Purpose.VISIT ? "suspend.detail.visit" : "suspend.detail"),
                keepButton(keepPlaying),
                Buttons.plain(look, "suspend", look.text("suspend"), suspend),
                Buttons.plain(look, "confirm-abort", look.text("abort.confirm"), abort));
    }

    Prompt quit(Runnable keepPlaying, Runnable quit) {
        return question("quit", quitDetail(), keepPlaying, quit);
    }

    private Prompt stopped(String detailKey, Runnable resume) {
        Button button = Buttons.primary(look, "resume", look.withKey("paused.resume", KeyControl.CONFIRM), resume);
        return new Prompt(look.text("paused"), look.text("paused.title"), look.text(detailKey), button);
    }

    private Prompt question(String topic, String detailKey, Runnable keepPlaying, Runnable confirm) {
        return new Prompt(
                look.text(topic),
                look.text(topic + ".title"),
                look.text(detailKey),
                keepButton(keepPlaying),
                Buttons.plain(look, "confirm-" + topic, look.text(topic + ".confirm"), confirm));
    }

    private String abortDetail() {
        if (purpose.practice()) {
            return "abort.detail.practice";
        }
        return referee.abortHasPenalty() ? "abort.detail.task" : "abort.detail.no_penalty";
    }

    private String quitDetail() {
        if (referee.suspends()) {
            return purpose == MatchRequest.Purpose.VISIT ? "suspend.quit.visit" : "suspend.quit";
        }
        return purpose.practice() ? "quit.detail.practice" : "quit.detail.task";
    }

    private Button keepButton(Runnable keepPlaying) {
        return Buttons.primary(look, "keep-playing", look.withKey("abort.keep", KeyControl.BACK), keepPlaying);
    }
}
