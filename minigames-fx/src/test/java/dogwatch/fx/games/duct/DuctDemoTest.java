package dogwatch.fx.games.duct;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.games.DemoClips;
import dogwatch.sim.games.duct.DuctGame;
import dogwatch.sim.games.duct.DuctView;
import org.junit.jupiter.api.Test;

class DuctDemoTest {
    @Test
    void theClipShowsEachCaptionInTurnAndOpensAShutter() {
        DuctView last = DemoClips.playCheckingCaptions(new DuctGame(), new DuctDemo());

        assertThat(last.guide().chosen()).isNotNull();
    }
}
