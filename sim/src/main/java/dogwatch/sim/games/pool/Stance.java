package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;

/** Where the shooter stands, and their backswing. */
final class Stance {
    static final int SWING_TICKS = Ticks.of(1.3);

    private static final double PACE = 2.2 * Ticks.SECONDS;
    private static final double SLOW_PACE = 0.12 * Ticks.SECONDS;
    private static final double FIRST_SHARE = 0.15;
    private static final double RAMP_TICKS = Ticks.of(0.25);

    private double place;
    private double toGo;
    private boolean slow;
    private boolean ramped;
    private int walked;
    private int drawn = -1;

    Stance(double place) {
        this.place = place;
    }

    double place() {
        return place;
    }

    boolean drawing() {
        return drawn >= 0;
    }

    /** Returns the power, which rises to 1 and falls again for as long as the backswing is held, or else -1. */
    double power() {
        return drawing() ? 1 - Math.abs((double) (drawn % (2 * SWING_TICKS)) / SWING_TICKS - 1) : -1;
    }

    void walk(int way, boolean slowly) {
        toGo = way == 0 ? 0 : way * Double.MAX_VALUE;
        slow = slowly;
        ramped = true;
        walked = 0;
    }

    void walkTo(double target) {
        toGo = TableShape.wrapped(target - place + TableShape.ROUND / 2) - TableShape.ROUND / 2;
        slow = false;
        ramped = false;
    }

    void draw() {
        toGo = 0;
        drawn = 0;
    }

    void lower() {
        drawn = -1;
    }

    void tick() {
        if (drawing()) {
            drawn++;
            return;
        }
        double stride = (slow ? SLOW_PACE : PACE)
                * (ramped ? Numbers.lerp(FIRST_SHARE, 1, Math.min(1, walked++ / RAMP_TICKS)) : 1);
        double step = Numbers.clamp(toGo, -stride, stride);
        place = TableShape.wrapped(place + step);
        toGo -= step;
    }

    void digest(Digest out) {
        out.add(place).add(toGo).add(slow).add(ramped).add(walked).add(drawn);
    }
}
