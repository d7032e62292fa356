package dogwatch.app.ui.lobby;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.records.UnfinishedPlay;
import dogwatch.app.http.client.LinkState;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;

/** Remembers another machine's ship for as long as this console has a place on it, and explains a failure to rejoin it. */
final class JoinedShipMemory {
    private final Console console;
    private final Navigation navigation;
    private final Look look;
    private final UnfinishedPlay unfinished;
    private Runnable stopFollowing = () -> {};
    private volatile boolean linkAnswers;

    @Inject
    JoinedShipMemory(Console console, Navigation navigation, Look look, UnfinishedPlay unfinished) {
        this.console = console;
        this.navigation = navigation;
        this.look = look;
        this.unfinished = unfinished;
    }

    /** Stores the ship's address and token. They are forgotten if the host removes the player. */
    void remember(RemoteShipConnection ship) {
        stopFollowing.run();
        console.showErrorIfItFails(unfinished.rememberJoinedShip(
                ship.address(), requireNonNull(ship.rejoinTarget().token()), ship.name()));
        stopFollowing = ship.watchLink(link -> {
            linkAnswers = !(link instanceof LinkState.Down);
            if (link instanceof LinkState.Removed) {
                console.showErrorIfItFails(unfinished.forgetJoinedShip());
            }
        });
    }

    /** Forgets the ship that the player is leaving, unless they leave only because its host has stopped answering. */
    void leave() {
        stopFollowing.run();
        stopFollowing = () -> {};
        if (linkAnswers) {
            console.showErrorIfItFails(unfinished.forgetJoinedShip());
        }
        linkAnswers = false;
    }

    /** Says why the ship could not be rejoined. A ship that no longer accepts the token is forgotten. */
    void explain(Throwable failure, Runnable tryAgain) {
        String caption = look.text("link.not_aboard");
        if (failure.getCause() instanceof ApiError refusal
                && (refusal.status() == ApiError.UNAUTHORIZED || refusal.status() == ApiError.FORBIDDEN)) {
            Runnable forget = this::forget;
            console.ask(
                    new Prompt(
                            caption,
                            look.text("rejoin.refused"),
                            look.text("rejoin.refused.detail"),
                            Buttons.primary(look, "ok", look.text("ok"), forget)),
                    forget);
            return;
        }
        console.ask(
                new Prompt(
                                caption,
                                look.text(
                                        failure.getCause() instanceof ApiError ? "link.refused" : "rejoin.unreachable"),
                                ErrorText.describe(failure),
                                Boxes.styled(
                                        console.answerButton("rejoin-again", look.text("rejoin.again"), tryAgain),
                                        "primary"),
                                console.answerButton("rejoin-forget", look.text("rejoin.forget"), this::forget),
                                console.answerButton("rejoin-later", look.text("rejoin.later"), () -> {}))
                        .with(Type.NOTE.paragraph(look.text("rejoin.unreachable.detail"))),
                console::dismissQuestion);
    }

    private void forget() {
        console.whenDone(unfinished.forgetJoinedShip(), done -> navigation.showStart());
    }
}
