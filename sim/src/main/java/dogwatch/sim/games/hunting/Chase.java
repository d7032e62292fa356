package dogwatch.sim.games.hunting;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.hunting.HuntingView.Zone;
import org.jspecify.annotations.Nullable;

/** The hunter behind the quarry, and the three meters that the distance between them charges. */
final class Chase {
    private static final double BEST_GAP = 400;
    private static final double CLOSEST_GAP = 170;
    private static final double REARMOST = 50;
    private static final double MOST_FRIGHT = 0.8;

    private final HuntingOptions options;
    private final QuarryState quarryState;
    private double x;
    private double speed;
    private double push;
    private @Nullable Double target;
    private double lose;
    private double shot;
    private double spook;
    private int ticks;
    private int ticksInRange;

    Chase(HuntingOptions options, QuarryState quarryState) {
        this.options = options;
        this.quarryState = quarryState;
        x = range().middle();
    }

    void steer(double place) {
        target = place;
        push = 0;
    }

    void push(double share) {
        target = null;
        push = share;
    }

    double pushing() {
        return push;
    }

    void run() {
        quarryState.run();
        double reach = options.handling().hunterSpeed() * Ticks.SECONDS;
        double step = target == null ? push * reach : Numbers.clamp(target - x, -reach, reach);
        double next = Numbers.clamp(x + step, REARMOST, quarryState.x() - CLOSEST_GAP);
        speed = (next - x) / Ticks.SECONDS;
        x = next;

        Zone zone = range().zoneOf(x);
        HuntingOptions.Charging charging = options.beast().charging();
        double wildness = options.terrain().wildness();
        lose = charged(lose, zone == Zone.TOO_FAR, charging.loseSeconds() / wildness);
        shot = charged(shot, zone == Zone.IN_RANGE, charging.shotSeconds());
        spook = charged(spook, zone == Zone.TOO_CLOSE, charging.spookSeconds() / wildness);
        ticks++;
        ticksInRange += zone == Zone.IN_RANGE ? 1 : 0;
    }

    private double charged(double level, boolean filling, double fillSeconds) {
        return Numbers.clamp(
                level
                        + Ticks.SECONDS
                                / (filling ? fillSeconds : -options.handling().drainSeconds()),
                0,
                1);
    }

    /** Resumes the chase after a shot. The last place pointed at is stale, so the hunter waits to be steered. */
    void resume() {
        shot = 0;
        speed = 0;
        target = null;
    }

    void startle() {
        spook = Math.max(spook, Math.min(MOST_FRIGHT, spook + options.handling().fright()));
    }

    HuntingView.Range range() {
        double half = options.terrain().zoneWidth() / 2;
        return new HuntingView.Range(quarryState.x() - BEST_GAP - half, quarryState.x() - BEST_GAP + half);
    }

    HuntingView.Runner hunter() {
        return new HuntingView.Runner(x, speed);
    }

    HuntingView.Meters meters() {
        return new HuntingView.Meters(lose, shot, spook);
    }

    double shareInRange() {
        return (double) ticksInRange / Math.max(1, ticks);
    }

    void digest(Digest out) {
        out.add(x).add(speed).add(target != null).add(target == null ? push : target.doubleValue());
        out.add(lose).add(shot).add(spook).add(ticks).add(ticksInRange);
    }
}
