package dogwatch.app.shell;

import dogwatch.app.host.Logbook;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Setup;
import dogwatch.styles.Look;
import jakarta.inject.Inject;

/** Tells the player that a game has failed, and where its log is. */
final class Faults {
    private final Console console;
    private final Look look;
    private final Logbook logbook;

    @Inject
    Faults(Console console, Look look, Logbook logbook) {
        this.console = console;
        this.look = look;
        this.logbook = logbook;
    }

    void report(Game<?, ?, ?> game, Setup<?> setup, Throwable cause) {
        console.after(
                logbook.crashed(setup.context(), setup.seed(), cause),
                file -> console.tell(
                        look.text("failure.game", game.info().definition().name(), file)));
    }
}
