package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.plugins.PlayableGames;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.store.StoredResult;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A jar that was built against version 1 of the plug-in API must play for ever. It is never rebuilt. */
class GoldenPluginTest extends ConsoleTest {
    private static PlayableGames playable;

    private static PlayableGames playable() {
        if (playable == null) {
            Path jar = Path.of("src/test/resources/golden/folder-v6/plugins/ice-run.jar");
            Look look = Look.create(new HeardMixer(), Preferences.DEFAULT);
            playable = FxThread.call(() -> PlayableGames.of(Plugins.ofJar(jar).games(), look));
        }
        return playable;
    }

    @Override
    protected GameRegistry games() {
        return playable().games();
    }

    @Override
    protected ViewRegistry views() {
        return playable().views();
    }

    @Test
    void itsBoardOpensAndAMatchRunsToItsResult() {
        assertThat(playable().skipped()).isEmpty();
        practise("ice_run", 2, 7, Modifier.allAt(1).toArray(Modifier[]::new));
        tap(KeyControl.LEFT);
        showResult();

        assertThat(stored()).extracting(StoredResult::minigameType).containsExactly("ice_run");
        assertThat(crashLogs()).isEmpty();
    }
}
