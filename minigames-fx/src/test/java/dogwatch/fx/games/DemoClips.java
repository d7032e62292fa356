package dogwatch.fx.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Plays a demonstration's clip with no screen. */
public final class DemoClips {
    private DemoClips() {}

    /** Checks that each caption is up in its turn for at least two seconds, and returns the view at the clip's end. */
    public static <O, A, V> V playCheckingCaptions(Game<O, A, V> game, Demo<A, V> demo) {
        Demo.Clip clip = demo.clip();
        Match<O, A, V> match = Match.start(
                game,
                Setup.practice(game, clip.difficulty(), List.of(), clip.seed(), new Player.Computer(clip.skill())));
        List<Integer> steps = new ArrayList<>();
        while (match.tick() < Ticks.of(clip.toSeconds()) && !match.over()) {
            match.step();
            if (match.tick() > Ticks.of(clip.fromSeconds())) {
                steps.add(demo.stepAt(match.view(Seat.FIRST)));
            }
        }
        assertThat(steps).isSorted();
        for (int step = 0; step < demo.steps().size(); step++) {
            assertThat(Collections.frequency(steps, step)).isGreaterThanOrEqualTo(Ticks.of(2));
        }
        return match.view(Seat.FIRST);
    }
}
