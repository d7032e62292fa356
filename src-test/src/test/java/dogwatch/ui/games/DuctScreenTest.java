package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.duct.DuctGame;
import dogwatch.sim.games.duct.DuctView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.CrewPlayer;
import dogwatch.ui.PanelPlayer;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuctScreenTest extends ConsoleTest {
    private static final String TYPE = "duct_crawl";
    private static final long WITH_THE_MAP = 1;
    private static final long IN_THE_DUCTS = 3;

    /** The moves are chosen by a bot that sees only the player's view. */
    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void eachPartIsWonWithTheAiPartner(boolean crawling, boolean byMouse) {
        practise(TYPE, 2, crawling ? IN_THE_DUCTS : WITH_THE_MAP);
        assertThat(seen().crawler() != null).isEqualTo(crawling);
        CrewPlayer player = new CrewPlayer(panel("controls"), panel("talk"), byMouse);
        Bot<DuctView, CrewAction> mind = new DuctGame().bot(Skill.EXPERT, new Rng(1));
        List<CrewAction> moves = new ArrayList<>();
        while (!match().over()) {
            stepUntil(() -> match().over() || !moves.isEmpty() || moves.addAll(mind.decide(seen())));
            assertEverythingFits();
            moves.forEach(move -> player.make(move, seen()));
            moves.clear();
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        stepUntil(OverlayPhase.RESULT);
    }

    @Test
    void theArrowsCrawlAgainAfterABeaconIsLitByKeys() {
        practise(TYPE, 1, IN_THE_DUCTS);
        tap(KeyControl.NEXT);
        tap(KeyControl.ACTION);
        step(1);
        assertThat(seen().crawler().shown()).isTrue();
        seen().crawler().here().duct().ways().forEach(way -> tap(KeyControl.valueOf(way.name())));
        assertThat(seen().crawler().trail()).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theMapFits(int level) {
        practise(TYPE, level, WITH_THE_MAP, Modifier.allAt(1).toArray(Modifier[]::new));
        panel("controls").byMouse(new ControlInput("shutters", 1));
        step(1);
        assertThat(seen().guide().opening()).isTrue();
        assertEverythingFits();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theDuctsFit(int level) {
        practise(TYPE, level, IN_THE_DUCTS);
        assertEverythingFits();
    }

    private void assertEverythingFits() {
        Node board = node("board");
        assertThat(FxThread.call(() -> PanelPlayer.overflowing(board))).isEmpty();
    }

    private PanelPlayer panel(String id) {
        return new PanelPlayer(hands, this::tap, (ControlPanelPane) node(id));
    }

    private DuctView seen() {
        return view(DuctView.class);
    }
}
