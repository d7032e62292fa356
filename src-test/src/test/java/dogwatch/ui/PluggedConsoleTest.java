package dogwatch.ui;

import dogwatch.app.plugins.PlayableGames;
import dogwatch.app.plugins.PluginReports;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import java.nio.file.Path;

/** A console whose games come from jars, by the same steps as the real window's. */
abstract class PluggedConsoleTest extends ConsoleTest {
    private PlayableGames playable;

    /** The data folder whose jars are loaded. */
    abstract Path plugged();

    final PlayableGames playable() {
        if (playable == null) {
            GameRegistry loaded =
                    Plugins.ofDataFolder(plugged(), PluginReports.UNHEARD).games();
            playable = FxThread.call(() -> PlayableGames.of(loaded, Look.create(heard, Preferences.DEFAULT)));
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
