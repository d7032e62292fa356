package dogwatch.fx.games.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.games.DemoClips;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.games.fault.FaultGame;
import dogwatch.sim.games.fault.FaultView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultDemoTest {
    @Test
    void theClipShowsEachCaptionInTurnAndEndsWithARepair() {
        FaultView last = DemoClips.playCheckingCaptions(new FaultGame(), new FaultDemo());

        assertThat(last.tally().repaired()).isEqualTo(1);
    }

    @Test
    void aPageThatThePartnerTurnsLightsNoKey() {
        FaultGame game = new FaultGame();
        FaultView view = Match.start(
                        game,
                        Setup.practice(
                                game, 3, List.of(), new FaultDemo().clip().seed(), Player.HUMAN))
                .view(Seat.FIRST);
        assertThat(new FaultDemo().keysFor(view, new CrewAction.Work("manual", 1)))
                .isEmpty();
        assertThat(new FaultDemo().keysFor(view, new CrewAction.Work("wire0", 1)))
                .containsExactly(KeyControl.ACTION);
    }
}
