package dogwatch.app.tools.bench;

import dogwatch.app.format.UserError;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.ArrayList;
import java.util.List;

/** Times each step of expert runs of Bargain: the rules, the digest, and the view that follows. */
public final class BargainBench {
    private static final String TYPE = "bargain";
    private static final int DIFFICULTY = 3;
    private static final int WARM_UP_RUNS = 20;
    private static final int MEASURED_RUNS = 50;
    private static final double NANOS_PER_MILLI = 1e6;

    private BargainBench() {}

    /** Returns the milliseconds that each step took. */
    public static List<Double> run(GameRegistry games) {
        Game<?, ?, ?> game = games.find(TYPE).orElseThrow(() -> new UserError("Bargain is not installed."));
        List<Double> millis = new ArrayList<>();
        for (int run = -WARM_UP_RUNS; run < MEASURED_RUNS; run++) {
            List<Double> steps = time(game, run);
            if (run >= 0) {
                millis.addAll(steps);
            }
        }
        return millis;
    }

    /** Times one match. A bot plays it first and its moves are then repeated, so that its thinking is not timed. */
    private static <O, A, V> List<Double> time(Game<O, A, V> game, long seed) {
        Match<O, A, V> played =
                Match.start(game, Setup.practice(game, DIFFICULTY, List.of(), seed, new Player.Computer(Skill.EXPERT)));
        played.runToEnd();
        Match<O, A, V> timed = Match.start(game, Setup.practice(game, DIFFICULTY, List.of(), seed, Player.HUMAN));
        List<Double> millis = new ArrayList<>();
        for (Recording.Entry<A> entry : played.recording().entries()) {
            if (entry instanceof Recording.Move<A> move) {
                long start = System.nanoTime();
                timed.act(move.seat(), move.action());
                timed.view(move.seat());
                millis.add((System.nanoTime() - start) / NANOS_PER_MILLI);
            }
        }
        return millis;
    }
}
