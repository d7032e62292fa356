package dogwatch.app.ui;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dogwatch.app.ui.manual.ManualController;
import dogwatch.app.ui.songs.SongLibrary;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Help;
import dogwatch.app.ui.window.Navigation;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.Overlay;
import dogwatch.sim.engine.Player;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Singleton;
import java.util.function.LongSupplier;

/** The bindings of a window, on top of those of a {@link Session}. */
public final class ConsoleModule extends AbstractModule {
    private final Look look;
    private final FrameClock clock;
    private final ViewRegistry views;
    private final Player player;
    private final LongSupplier seeds;

    /**
     * The player is a person, except when bots play for screenshots. The seeds are for new watches and practice games.
     */
    public ConsoleModule(Look look, FrameClock clock, ViewRegistry views, Player player, LongSupplier seeds) {
        this.look = look.withTextsOf(Console.class);
        this.clock = clock;
        this.views = views;
        this.player = player;
        this.seeds = seeds;
    }

    @Override
    protected void configure() {
        bind(Navigation.class).to(ScreenNavigator.class);
        bind(Help.class).to(ManualController.class);
        bind(Look.class).toInstance(look);
        bind(FrameClock.class).toInstance(clock);
        bind(ViewRegistry.class).toInstance(views);
        bind(Player.class).toInstance(player);
        bind(LongSupplier.class).toInstance(seeds);
    }

    @Provides
    @Singleton
    Overlay overlay(SongLibrary songs) {
        return new Overlay(look.withAudio(songs), clock, views);
    }
}
