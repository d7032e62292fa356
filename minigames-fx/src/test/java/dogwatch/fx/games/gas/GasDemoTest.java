package dogwatch.fx.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.gas.GasAction;
import dogwatch.sim.games.gas.GasGame;
import dogwatch.sim.games.gas.GasOptions;
import dogwatch.sim.games.gas.GasView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class GasDemoTest {
    @Test
    void theClipShowsEachCaptionInTurnForLongEnoughToRead() {
        GasGame game = new GasGame();
        GasDemo demo = new GasDemo();
        Demo.Clip clip = demo.clip();
        Match<GasOptions, GasAction, GasView> match = Match.start(
                game,
                Setup.practice(game, clip.difficulty(), List.of(), clip.seed(), new Player.Computer(clip.skill())));
        List<Integer> steps = new ArrayList<>();
        for (int tick = 0; tick < Ticks.of(clip.toSeconds()); tick++) {
            match.step();
            if (tick >= Ticks.of(clip.fromSeconds())) {
                steps.add(demo.stepAt(match.view(Seat.FIRST)));
            }
        }
        assertThat(steps).isSorted();
        for (int step = 0; step < demo.steps().size(); step++) {
            assertThat(Collections.frequency(steps, step)).isGreaterThanOrEqualTo(Ticks.of(2));
        }
        assertThat(match.view(Seat.FIRST).tally().filled()).isEqualTo(1);
    }
}
