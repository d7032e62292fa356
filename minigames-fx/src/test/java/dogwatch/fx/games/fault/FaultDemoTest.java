package dogwatch.fx.games.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.fault.FaultGame;
import dogwatch.sim.games.fault.FaultOptions;
import dogwatch.sim.games.fault.FaultView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultDemoTest {
    @Test
    void theClipShowsEachCaptionInTurnAndEndsWithARepair() {
        FaultGame game = new FaultGame();
        FaultDemo demo = new FaultDemo();
        Demo.Clip clip = demo.clip();
        Match<FaultOptions, CrewAction, FaultView> match = Match.start(
                game,
                Setup.practice(game, clip.difficulty(), List.of(), clip.seed(), new Player.Computer(clip.skill())));
        List<Integer> steps = new ArrayList<>();
        while (match.tick() < Ticks.of(clip.toSeconds())) {
            match.step();
            if (match.tick() > Ticks.of(clip.fromSeconds())) {
                steps.add(demo.stepAt(match.view(Seat.FIRST)));
            }
        }
        assertThat(steps).isSorted();
        for (int step = 0; step < demo.steps().size(); step++) {
            assertThat(Collections.frequency(steps, step)).isGreaterThanOrEqualTo(Ticks.of(2));
        }
        assertThat(match.view(Seat.FIRST).tally().repaired()).isEqualTo(1);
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
