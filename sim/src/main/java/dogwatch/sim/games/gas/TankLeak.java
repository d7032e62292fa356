package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Digest;

/** The crack in a damaged tank. It lets out one unit of nitrogen whenever the tank is left alone too long. */
final class TankLeak {
    private final Tank tank;
    private final int leakTicks;
    private GasAmount last = GasAmount.EMPTY;
    private int idleTicks;

    /** With a {@code leakTicks} of 0 the tank is sound. */
    TankLeak(Tank tank, int leakTicks) {
        this.tank = tank;
        this.leakTicks = leakTicks;
    }

    Tank tank() {
        return tank;
    }

    /** Advances one tick, and returns whether the tank leaks now. */
    boolean tick(GasLevels contents) {
        GasAmount mix = contents.in(tank);
        idleTicks = leakTicks > 0 && mix.nitrogen() > 0 && mix.equals(last) ? idleTicks + 1 : 0;
        last = mix;
        return leakTicks > 0 && idleTicks >= leakTicks;
    }

    void reset() {
        idleTicks = 0;
    }

    double share() {
        return leakTicks == 0 ? 0 : (double) idleTicks / leakTicks;
    }

    void digest(Digest out) {
        last.digest(out);
        out.add(idleTicks);
    }
}
