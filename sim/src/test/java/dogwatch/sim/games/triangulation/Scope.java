package dogwatch.sim.games.triangulation;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import java.util.List;

/** Triangulation's rules with a person at the controls, and with the secrets in reach. */
final class Scope {

    static final TriangulationGame GAME = new TriangulationGame();

    final Setup<TriangulationOptions> setup;
    final TriangulationPlay play;

    Scope(int difficulty, long seed, List<Modifier> modifiers) {
        setup = Setup.practice(GAME, difficulty, modifiers, seed, Player.HUMAN);
        play = new TriangulationPlay(setup, new Rng(seed));
    }

    static Scope at(int difficulty, Modifier... modifiers) {
        return new Scope(difficulty, 1, List.of(modifiers));
    }

    TriangulationView view() {
        return play.view(Seat.FIRST);
    }

    Verdict press(Tool tool, Vec at) {
        play.act(Seat.FIRST, new TriangulationAction.Aim(at.x(), at.y()));
        play.act(Seat.FIRST, new TriangulationAction.Choose(tool));
        Verdict verdict = play.act(Seat.FIRST, new TriangulationAction.Press());
        while (play.result().isEmpty() && (view().flight() != null || view().revealing())) {
            play.tick();
        }
        return verdict;
    }

    /** Returns a place just outside the cloud, that share of a turn round it. */
    Vec beside(double turn) {
        SearchArea.Disc cloud = view().area().cloud();
        return cloud.at().plus(SearchArea.direction(2 * Math.PI * turn).times(cloud.radius() + 0.04));
    }

    /** Plays the present cloud as the dealer's reasoning did. */
    void solveCloud() {
        List<Vec> aims = new BoardDealer(setup).solve(play.site()).orElseThrow();
        for (int index = 0; index < aims.size(); index++) {
            assertThat(press(index < aims.size() - 1 ? Tool.PROBE : Tool.FIX, aims.get(index))
                            .accepted())
                    .isTrue();
        }
    }

    Result result() {
        return play.result().orElseThrow();
    }
}
