package dogwatch.app.ui.play;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Setup;
import dogwatch.styles.Look;
import jakarta.inject.Inject;

/** Tells the player that a game has failed, and where its log is. */
public final class CrashReporter {
    private final Console console;
    private final Look look;
    private final PlayerRecords records;
    private final ViewRegistry views;

    @Inject
    CrashReporter(Console console, Look look, PlayerRecords records, ViewRegistry views) {
        this.views = views;
        this.console = console;
        this.look = look;
        this.records = records;
    }

    public void report(Game<?, ?, ?> game, Setup<?> setup, Throwable cause) {
        report(game, setup.context(), setup.seed(), cause);
    }

    public void report(Game<?, ?, ?> game, MiniGameContext context, long seed, Throwable cause) {
        console.whenDone(
                records.crashed(context, seed, cause),
                file -> console.showError(look.text(
                        "failure.game", views.shownDefinition(game, look).name(), file)));
    }
}
