package dogwatch.sim.games.fishing;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;

/**
 * A path along which something swims to and fro, slowing at each end.
 *
 * @param reach how far it goes to each side
 * @param speed how fast it passes the middle
 */
record SwimPath(Vec middle, double reach, double speed, double phase) {
    static SwimPath still(Vec at) {
        return new SwimPath(at, 0, 0, 0);
    }

    static SwimPath between(double one, double other, double depth, double speed, Rng rng) {
        return new SwimPath(
                new Vec((one + other) / 2, depth), Math.abs(one - other) / 2, speed, rng.between(0, 2 * Math.PI));
    }

    Vec at(int tick) {
        return reach == 0 ? middle : new Vec(middle.x() + reach * StrictMath.sin(angle(tick)), middle.y());
    }

    double drift(int tick) {
        return reach == 0 ? 0 : speed * StrictMath.cos(angle(tick));
    }

    private double angle(int tick) {
        return phase + Ticks.toSeconds(tick) * speed / reach;
    }

    void digest(Digest out) {
        middle.digest(out);
        out.add(reach).add(speed).add(phase);
    }
}
