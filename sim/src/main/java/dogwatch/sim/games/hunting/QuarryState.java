package dogwatch.sim.games.hunting;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;

/** The quarry's state. It pulls ahead and drops back at random, and slows as it is hurt. */
final class QuarryState {
    private static final double REARMOST = 610;
    private static final double FOREMOST = 1060;
    private static final double SHORTEST_MOVE = 150;
    private static final double PACE_SPREAD = 0.25;
    /** The time that the quarry takes to reach full speed, long enough that a move can be seen coming. */
    private static final double RUN_UP_SECONDS = 0.3;

    private static final double FIRST_REST_SECONDS = 1.5;
    private static final double PACE_WHEN_SPENT = 0.8;

    private final HuntingOptions options;
    private final int fullHealth;
    private Rng whim;
    private int health;
    private double x = (REARMOST + FOREMOST) / 2;
    private double speed;
    private double goal;
    private double pace;
    private int restTicks;

    QuarryState(HuntingOptions options, Rng rng) {
        this.options = options;
        whim = rng.split("whim");
        double spread = options.handling().healthSpread();
        fullHealth =
                (int) Math.ceil(options.beast().health() * rng.split("health").between(1 - spread, 1 + spread));
        health = fullHealth;
        chooseMove();
        restTicks = Ticks.of(FIRST_REST_SECONDS);
    }

    private void chooseMove() {
        boolean ahead = x - SHORTEST_MOVE < REARMOST || (x + SHORTEST_MOVE <= FOREMOST && whim.chance(0.5));
        goal = ahead ? whim.between(x + SHORTEST_MOVE, FOREMOST) : whim.between(REARMOST, x - SHORTEST_MOVE);
        double vigour = Numbers.lerp(PACE_WHEN_SPENT, 1, (double) health / fullHealth);
        pace = Math.copySign(topSpeed() * vigour * whim.between(1 - PACE_SPREAD, 1 + PACE_SPREAD), goal - x);
        restTicks = Ticks.of(whim.between(0, options.beast().restSeconds()));
    }

    private double topSpeed() {
        return options.beast().speed() * options.terrain().wildness();
    }

    void run() {
        double wanted = restTicks > 0 ? 0 : pace;
        restTicks = Math.max(0, restTicks - 1);
        double change = topSpeed() / RUN_UP_SECONDS * Ticks.SECONDS;
        speed += Numbers.clamp(wanted - speed, -change, change);
        x = Numbers.clamp(x + speed * Ticks.SECONDS, REARMOST, FOREMOST);
        if ((goal - x) * pace <= 0) {
            chooseMove();
        }
    }

    /** Stops the quarry for a moment, so that the hunter can get going again. */
    void halt(double restSeconds) {
        speed = 0;
        restTicks = Math.max(restTicks, Ticks.of(restSeconds));
    }

    void hurt(int damage) {
        health = Math.max(0, health - damage);
    }

    double x() {
        return x;
    }

    boolean down() {
        return health == 0;
    }

    HuntingView.Animal view() {
        return new HuntingView.Animal(options.beast().quarry(), new HuntingView.Runner(x, speed), health, fullHealth);
    }

    void redeal(Rng rng) {
        whim = rng.split("whim");
        chooseMove();
    }

    void digest(Digest out) {
        whim.digest(out.add(health).add(x).add(speed).add(goal).add(pace).add(restTicks));
    }
}
