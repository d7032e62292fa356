package dogwatch.ui;

import dogwatch.app.plugins.Playable;
import dogwatch.app.plugins.PluginReports;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.shell.FxThread;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import java.nio.file.Path;

/** A console whose games come from jars, by the same steps as the real window's. */
abstract class PluggedConsoleTest extends ConsoleTest {
    private Playable playable;

    /** The data folder whose jars are loaded. */
    abstract Path plugged();

    final Playable playable() {
        if (playable == null) {
            GameRegistry loaded =
                    Plugins.ofDataFolder(plugged(), PluginReports.UNHEARD).games();
            playable = FxThread.call(() -> Playable.of(loaded, Look.create(heard, Preferences.DEFAULT)));
        }
        return playable;
    }

    @Override
    protected final GameRegistry games() {
        return playable().games();
    }

    @Override
    protected final ViewRegistry views() {
        return playable().views();
    }
}
