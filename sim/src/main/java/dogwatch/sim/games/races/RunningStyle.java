package dogwatch.sim.games.races;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;

/**
 * How an animal runs. It is derived from the coat, so that a view can carry the stable without holding any speeds. No
 * board or bot reads it.
 *
 * @param consistency the share of a race's legs that it runs at its fastest
 */
record RunningStyle(double slowest, double fastest, double consistency) {
    private static final RunningStyle WORST = new RunningStyle(5.2, 10, 0.2);
    private static final RunningStyle BEST = new RunningStyle(6.6, 10.7, 0.5);

    static RunningStyle of(int coat) {
        Rng rng = new Rng(coat).split("build");
        return new RunningStyle(
                rng.between(WORST.slowest, BEST.slowest),
                rng.between(WORST.fastest, BEST.fastest),
                rng.between(WORST.consistency, BEST.consistency));
    }

    /** Returns a random speed for one leg, in metres a second. */
    double speed(Rng rng) {
        return Math.min(fastest, Numbers.lerp(slowest, fastest, rng.nextDouble() / (1 - consistency)));
    }
}
