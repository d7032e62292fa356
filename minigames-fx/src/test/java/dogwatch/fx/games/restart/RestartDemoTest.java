package dogwatch.fx.games.restart;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.games.DemoClips;
import dogwatch.sim.games.restart.RestartGame;
import dogwatch.sim.games.restart.RestartView;
import org.junit.jupiter.api.Test;

class RestartDemoTest {
    @Test
    void theClipShowsEachCaptionInTurnAndEndsWithTheCountdown() {
        RestartView last = DemoClips.playCheckingCaptions(new RestartGame(), new RestartDemo());

        assertThat(last.starter().count()).isZero();
    }
}
