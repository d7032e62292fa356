package dogwatch.app.ui;

import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.overlay.Overlay;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.stations.watch.StatusStrip;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs the code that opens a game once, off screen, so that the first real game opens as fast as later ones. */
public final class GameWarmUp {
    private static final List<Modifier> EVERY_MODIFIER = Modifier.allAt(1);

    private final Console console;
    private final Look look;
    private final Overlay overlay;
    private final GameRegistry games;

    @Inject
    GameWarmUp(Console console, Look look, Overlay overlay, GameRegistry games) {
        this.console = console;
        this.look = look;
        this.overlay = overlay;
        this.games = games;
    }

    /** Starts the warm-up and returns at once. A game that fails here is reported only when it is played. */
    public void begin() {
        begin(() -> {});
    }

    /** Starts the warm-up, and runs the action off the FX thread when it has finished. */
    void begin(Runnable afterwards) {
        console.showErrorIfItFails(FxglWorld.warmUp().thenRunAsync(() -> {
            games.all().forEach(this::rehearse);
            afterwards.run();
        }));
    }

    private <O, A, V> void rehearse(Game<O, A, V> game) {
        try {
            Setup<O> setup = Setup.practice(game, Difficulty.MIN, EVERY_MODIFIER, 0, Player.HUMAN);
            RecordingReader.readOpen(RecordingWriter.header(setup), 0, games);
            Match<O, A, V> match = Match.start(game, setup);
            // A repair opens in a hurry, so each one's briefing is built. They look alike, so drawing one is enough.
            if (!(game instanceof DeckGame)) {
                boolean drawn = game.info().type().equals(games.types().get(0));
                FxThread.run(() -> overlay.warmUp(match, new StatusStrip(look), drawn));
            }
        } catch (RuntimeException | LinkageError e) {
            Logger.getLogger(GameWarmUp.class.getName())
                    .log(Level.INFO, "Could not rehearse " + game.info().type(), e);
        }
    }
}
