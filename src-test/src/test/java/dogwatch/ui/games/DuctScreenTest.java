package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.games.duct.DuctGame;
import dogwatch.sim.games.duct.DuctView;
import dogwatch.styles.input.KeyControl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuctScreenTest extends CrewScreenTest {
    private static final String TYPE = "duct_crawl";
    private static final long WITH_THE_MAP = 1;
    private static final long IN_THE_DUCTS = 3;

    /** The moves are chosen by a bot that sees only the player's view. */
    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void eachPartIsWonWithTheAiPartner(boolean crawling, boolean byMouse) {
        practise(TYPE, 2, crawling ? IN_THE_DUCTS : WITH_THE_MAP);
        assertThat(seen().crawler() != null).isEqualTo(crawling);
        winAsAnExpert(new DuctGame(), DuctView.class, byMouse);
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

    private DuctView seen() {
        return view(DuctView.class);
    }
}
