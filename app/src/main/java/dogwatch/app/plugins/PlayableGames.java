package dogwatch.app.plugins;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The games that a window can show, with their views, and the plug-ins' games that it cannot. */
public record PlayableGames(GameRegistry games, ViewRegistry views, List<PluginProblem> skipped) {
    /** Returns whether there are plug-in games, whose views must be tested on the FX thread. */
    public static boolean needsTheFxThread(GameRegistry loaded) {
        return loaded.all().stream().anyMatch(PluginGame.class::isInstance);
    }

    /** Loads the games' views. Call it on the FX thread if {@link #needsTheFxThread} says so. */
    public static PlayableGames of(GameRegistry loaded, Look look) {
        ViewRegistry views = ViewRegistry.load(PlayableGames.class.getClassLoader());
        List<Game<?, ?, ?>> games = new ArrayList<>(loaded.all());
        List<PluginProblem> skipped = new ArrayList<>();
        Map<PluginJar, JarViews> jars = new HashMap<>();
        for (Game<?, ?, ?> game : loaded.all()) {
            if (game instanceof PluginGame<?, ?, ?> plugin) {
                try {
                    views = views.with(
                            plugin,
                            jars.computeIfAbsent(plugin.jar(), JarViews::new).of(plugin, look));
                } catch (UnusablePluginException unusablePluginException) {
                    games.remove(game);
                    skipped.add(plugin.skip(unusablePluginException.words()));
                }
            }
        }
        return new PlayableGames(new GameRegistry(games), views, List.copyOf(skipped));
    }

    /** Returns a session's bindings, with its game registry limited to these games. */
    public Module over(Module session) {
        return Modules.override(session)
                .with(binder -> binder.bind(GameRegistry.class).toInstance(games));
    }
}
