package dogwatch.fx.games.duct;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.duct.DuctGame;
import dogwatch.sim.games.duct.DuctOptions;
import dogwatch.sim.games.duct.DuctView;
import dogwatch.sim.talk.CrewAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuctDemoTest {
    @Test
    void theClipShowsEachCaptionInTurnAndOpensAShutter() {
        DuctGame game = new DuctGame();
        DuctDemo demo = new DuctDemo();
        Demo.Clip clip = demo.clip();
        Match<DuctOptions, CrewAction, DuctView> match = Match.start(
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
        assertThat(match.view(Seat.FIRST).guide().chosen()).isNotNull();
    }
}
