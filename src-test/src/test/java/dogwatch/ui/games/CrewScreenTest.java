package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewView;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.CrewPlayer;
import dogwatch.ui.PanelPlayer;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** What the tests of the three crew games' screens share. */
abstract class CrewScreenTest extends ConsoleTest {
    /** Plays the open match to a win with real input. The moves are chosen by a bot that sees only the player's view. */
    final <V extends CrewView> void winAsAnExpert(Game<?, CrewAction, V> game, Class<V> viewType, boolean byMouse) {
        CrewPlayer player = new CrewPlayer(panel("controls"), panel("talk"), byMouse);
        Bot<V, CrewAction> mind = game.bot(Skill.EXPERT, new Rng(1));
        List<CrewAction> moves = new ArrayList<>();
        while (!match().over()) {
            stepUntil(() -> match().over() || !moves.isEmpty() || moves.addAll(mind.decide(view(viewType))));
            assertEverythingFits();
            moves.forEach(move -> player.make(move, view(viewType)));
            moves.clear();
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    final void assertEverythingFits() {
        Node board = node("board");
        assertThat(FxThread.call(() -> PanelPlayer.overflowing(board))).isEmpty();
    }

    final PanelPlayer panel(String id) {
        return new PanelPlayer(hands, this::tap, (ControlPanelPane) node(id));
    }
}
