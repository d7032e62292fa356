package dogwatch.app.ui.menu;

import dogwatch.app.plugins.PluginProblem;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.ui.window.Console;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** The dialog at start-up that lists the plug-ins that were skipped. */
public final class PluginNotice {
    /** The most problems that fit in the window. All of them are printed to standard error. */
    private static final int MOST_LISTED = 4;

    private final Console console;
    private final Look look;

    @Inject
    PluginNotice(Console console, Look look) {
        this.console = console;
        this.look = look.withTextsOf(Plugins.class);
    }

    /** Queues the dialog. If a game is open, the dialog appears when it closes. */
    public void show(List<PluginProblem> skipped) {
        if (skipped.isEmpty()) {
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
        console.queueDialog(look.text("plugins.caption"), look.text("plugins.title"), String.join("\n\n", lines));
    }
}
