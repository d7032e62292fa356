package dogwatch.app.ui.watch;

import dogwatch.app.ui.window.Console;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import java.util.Optional;
import javafx.scene.layout.FlowPane;

/** The menu that Esc opens on a watch. */
record WatchMenu(Console console, Look look) {
    /**
     * What the menu's buttons do.
     *
     * @param runShip present only for a game master whose ship is paused
     */
    record Choices(
            Runnable leave,
            Runnable master,
            Runnable viewscreen,
            Runnable settings,
            Runnable handBack,
            Runnable deck,
            Runnable hand,
            Optional<Runnable> runShip) {}

    /** Opens the menu. A solo ship pauses while it is open, but a shared one does not. */
    void open(boolean solo, Choices choices) {
        Prompt menu = new Prompt(
                look.text(solo ? "pause.caption" : "pause.caption_shared"),
                look.text(solo ? "pause.title" : "pause.title_shared"),
                look.text(solo ? "pause.detail" : "pause.detail_shared"),
                Buttons.primary(
                        look, "resume-watch", look.withKey("pause.resume", KeyControl.BACK), console::dismissQuestion),
                Buttons.plain(look, "leave-watch", look.text(solo ? "pause.leave" : "pause.lobby"), choices.leave()));
        FlowPane others = new FlowPane(Boxes.WIDE, Boxes.WIDE);
        choices.runShip()
                .ifPresent(
                        run -> others.getChildren().add(console.answerButton("run-ship", look.text("pause.run"), run)));
        others.getChildren()
                .addAll(
                        console.answerButton(
                                "open-master", look.withKey("pause.master", KeyControl.GAME_MASTER), choices.master()),
                        console.answerButton(
                                "open-viewscreen",
                                look.withKey("pause.viewscreen", KeyControl.VIEWSCREEN),
                                choices.viewscreen()),
                        console.answerButton("open-settings", look.text("settings"), choices.settings()),
                        console.answerButton(
                                "open-manual",
                                look.withKey("start.manual", KeyControl.MANUAL),
                                () -> console.openManual(console.scene())),
                        console.answerButton("be-a-hand", look.text("pause.hand"), choices.hand()),
                        console.answerButton("hand-back", look.text("pause.hand_back"), choices.handBack()),
                        console.answerButton("visit-deck", look.text("pause.deck"), choices.deck()));
        console.ask(menu.with(others), console::dismissQuestion);
    }

    /** Asks the game master before the watch is ended, which cannot be undone. */
    void askToEnd(String ending, Runnable end) {
        console.ask(
                new Prompt(
                        look.text("pause.master"),
                        look.text("end.title"),
                        look.text("end.detail", ending),
                        Buttons.primary(look, "keep-watch", look.text("end.keep"), console::dismissQuestion),
                        console.answerButton("confirm-end", look.text("end.confirm"), end)),
                console::dismissQuestion);
    }
}
