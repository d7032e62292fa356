package dogwatch.app.ui.watch;

import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.port.ShipView;
import dogwatch.stations.gamemaster.GameMasterScreen;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.util.List;

/** Builds the game master's screen, with the games that can be played on the ship. */
final class GameMasterScreens {
    private final Look look;
    private final GameRegistry games;
    private final ViewRegistry views;

    @Inject
    GameMasterScreens(Look look, GameRegistry games, ViewRegistry views) {
        this.look = look;
        this.games = games;
        this.views = views;
    }

    GameMasterScreen build(ShipView ship, String player, GameMasterScreen.Actions actions) {
        List<MiniGameDefinition> catalogue = games.all().stream()
                .map(game -> views.shownDefinition(game, look))
                .filter(game -> ship.playable().contains(game.type()))
                .toList();
        return new GameMasterScreen(look, ship.state(), catalogue, List.of(player), actions);
    }
}
