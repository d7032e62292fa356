package dogwatch.app.shell;

import dogwatch.app.host.Logbook;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Setup;
import dogwatch.styles.Look;
import jakarta.inject.Inject;

/** Tells the player that a game has failed, and where its log is. */
final class Faults {
    private final Console console;
    private final Look look;
    private final Logbook logbook;
    private final ViewRegistry views;

    @Inject
    Faults(Console console, Look look, Logbook logbook, ViewRegistry views) {
        this.views = views;
        this.console = console;
        this.look = look;
        this.logbook = logbook;
    }

    void report(Game<?, ?, ?> game, Setup<?> setup, Throwable cause) {
        console.after(
                logbook.crashed(setup.context(), setup.seed(), cause),
                file -> console.tell(look.text(
                        "failure.game", views.shownDefinition(game, look).name(), file)));
    }
}
