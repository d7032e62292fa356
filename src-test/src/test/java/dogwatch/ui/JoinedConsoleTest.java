package dogwatch.ui;

import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import java.util.Optional;
import javafx.scene.control.TextField;

/** Adds to a console what it takes to join a hosted ship as Bo, and to follow a match that the host runs. */
abstract class JoinedConsoleTest extends ConsoleTest {
    protected final void comeAboard(Hosted hosted, String address) {
        comeAboard(address, hosted.server.code(Replies.Role.CREW));
    }

    protected final void comeAboard(String address, String code) {
        click("open-join");
        type("join-name", "Bo");
        type("join-code", code);
        type("join-address", address);
        click("join-go");
        Await.until("the lobby", () -> present("lobby-deck"));
    }

    protected final void comeAboard(Hosted hosted) {
        comeAboard(hosted, hosted.server.localAddress().getAuthority());
    }

    private void type(String id, String text) {
        click(id);
        FxThread.run(((TextField) node(id))::clear);
        robot.write(text, 0);
    }

    protected final void clickOnceThere(String id) {
        Await.until(id, () -> present(id) && !FxThread.call(node(id)::isDisabled));
        click(id);
    }

    protected final void awaitWords(String id, String wanted) {
        Await.until(wanted, () -> present(id) && words(id).contains(wanted));
    }

    /** Waits without moving the host's clock. */
    protected final void awaitPhase(OverlayPhase wanted) {
        Await.until(wanted.name(), () -> {
            step(6);
            return phase().equals(Optional.of(wanted));
        });
    }

    /** Moves the host's clock on through the count-in. It goes in small steps, because the consoles ping in real time. */
    protected final void countIn(Hosted hosted) {
        awaitPhase(OverlayPhase.COUNTING_IN);
        Await.until("play", () -> {
            hosted.passMillis(16);
            step(1);
            return phase().equals(Optional.of(OverlayPhase.PLAYING));
        });
    }
}
