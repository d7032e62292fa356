package dogwatch.app.shell;

import dogwatch.app.host.Worker;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.plugins.Problem;
import dogwatch.fx.overlay.Overlay;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;

/** The one notice, at the start, of the plug-ins that were left out. */
public final class PluginNotice {
    /** As many as fit in the window. Standard error has them all. */
    private static final int MOST_LISTED = 4;

    private final Console console;
    private final Look look;
    private final Overlay overlay;
    private final Worker worker;

    @Inject
    PluginNotice(Console console, Look look, Overlay overlay, Worker worker) {
        this.console = console;
        this.look = look.withTextsOf(Plugins.class);
        this.overlay = overlay;
        this.worker = worker;
    }

    /** Call after asking for the first screen. If a game is open, the notice waits for it to close. */
    public void show(List<Problem> skipped) {
        if (skipped.isEmpty()) {
            return;
        }
        // Behind the first screen's own question to the host, as showing a screen takes a notice away.
        console.after(worker.run(() -> {}), ignored -> informWhenUncovered(skipped));
    }

    private void informWhenUncovered(List<Problem> skipped) {
        if (overlay.openProperty().get()) {
            overlay.openProperty().addListener(new InvalidationListener() {
                @Override
                public void invalidated(Observable open) {
                    open.removeListener(this);
                    show(skipped);
                }
            });
            return;
        }
        List<String> lines = new ArrayList<>();
        skipped.stream()
                .limit(MOST_LISTED)
                .forEach(problem -> lines.add(look.text("plugins.skipped", problem.subject(), problem.cause())));
        if (skipped.size() > MOST_LISTED) {
            lines.add(look.text("plugins.more", skipped.size() - MOST_LISTED));
        }
        lines.add(look.text("plugins.cure"));
        console.inform(look.text("plugins.caption"), look.text("plugins.title"), String.join("\n\n", lines));
    }
}
