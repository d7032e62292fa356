package dogwatch.fx.overlay;

import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;

/** Builds the cards that a shared match shows while it is not running. */
record SharedPrompts(Look look, boolean offWatch) {
    /** Builds the card for a player who is ready. Only the one who opened the match can start it. */
    Prompt gathering(MatchStatus status, Runnable start, Runnable leave) {
        List<Button> choices = new ArrayList<>();
        boolean alone = status.namesOf(Presence.HERE).size() < 2;
        if (status.seat() == 0 && !(alone && offWatch)) {
            choices.add(Buttons.plain(
                    look, "start-match", look.text(alone ? "shared.start_with_ai" : "shared.start_now"), start));
        }
        choices.add(Buttons.plain(look, "leave", look.withKey("briefing.leave", KeyControl.BACK), leave));
        boolean nobody = status.people().size() < 2 && status.invited().isEmpty();
        Prompt prompt = new Prompt(
                look.texts().get(status.title()),
                look.text(nobody ? "shared.nobody" : "shared.gathering"),
                look.text(nobody ? "shared.nobody.detail" : "shared.gathering.detail"),
                choices.toArray(Button[]::new));
        status.namesOf(Presence.HERE).forEach(name -> prompt.with(row(Icon.TICK, Tone.GOOD, name, "shared.ready")));
        status.namesOf(Presence.READING)
                .forEach(name -> prompt.with(row(Icon.HALF, Tone.INFO, name, "shared.reading")));
        status.invited().forEach(name -> prompt.with(row(Icon.DIAMOND, Tone.MUTED, name, "shared.invited")));
        status.declined().forEach(name -> prompt.with(row(Icon.CROSS, Tone.DANGER, name, "shared.declined")));
        prompt.setId("gathering");
        return prompt;
    }

    private Node row(Icon icon, Tone tone, String name, String stateKey) {
        return Boxes.row(
                Boxes.WIDE,
                Boxes.wide(new StackPane(icon.node(tone)), Boxes.MARGIN),
                Type.HEADING.label(name),
                Boxes.spring(),
                Type.BODY.label(look.text(stateKey), tone));
    }

    Prompt waiting(MatchStatus status) {
        String names = String.join(", ", status.namesOf(Presence.AWAITED));
        return new Prompt(
                look.text("paused"),
                look.text("shared.waiting", names),
                look.text("shared.waiting.detail", status.waitSeconds()));
    }

    Prompt linkLost() {
        return new Prompt(look.text("paused"), look.text("shared.link_lost"), look.text("shared.link_lost.detail"));
    }

    /** Builds the card for a player who has paused, or whose window has lost the focus. */
    Prompt away(Runnable resume) {
        return new Prompt(
                look.text("paused"),
                look.text("shared.away"),
                look.text("shared.away.detail"),
                Buttons.primary(look, "resume", look.withKey("paused.resume", KeyControl.CONFIRM), resume));
    }

    /** The topic is "abort" or "quit". */
    Prompt question(String topic, MatchStatus status, Runnable keepPlaying, Runnable confirm) {
        return new Prompt(
                look.text(topic),
                look.text(topic + ".title"),
                look.text((offWatch ? "shared.leave.visit" : "shared.leave.task")
                        + (status.othersHaveLeft() ? ".last" : "")),
                Buttons.primary(look, "keep-playing", look.withKey("abort.keep", KeyControl.BACK), keepPlaying),
                Buttons.plain(look, "confirm-" + topic, look.text(topic + ".confirm"), confirm));
    }

    /** Returns the line that tells a player who has stepped away whether the others are still waiting. */
    String awayNote(MatchStatus status) {
        return switch (status.presence()) {
            case AWAITED -> look.text("shared.note.awaited", status.waitSeconds(), status.pausesLeft());
            case STOOD_IN_FOR -> look.text("shared.note.stand_in");
            case READING, HERE, LEFT -> "";
        };
    }
}
