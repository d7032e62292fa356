package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;

/** The position and velocity of a piece of food in the air. The rules, bots and landing marks all use it. */
public record AirborneFood(Vec at, Vec velocity, double radius) {
    /** Where a flight comes down if it is left alone, and in how many ticks. */
    public record Landing(AirborneFood flight, int ticks) {}

    /** Returns the state one tick later, bouncing off the walls, the hood and the side of the counter. */
    AirborneFood next(double gravity) {
        double across = velocity.x();
        double down = velocity.y() + gravity * Ticks.SECONDS;
        double right = at.y() + radius > StoveLayout.COUNTER_TOP && at.x() <= StoveLayout.COUNTER
                ? StoveLayout.COUNTER
                : StoveLayout.RIGHT_WALL;
        if (at.x() - radius <= StoveLayout.LEFT_WALL) {
            across = Math.abs(across);
        } else if (at.x() + radius >= right) {
            across = -Math.abs(across);
        }
        if (at.y() - radius <= StoveLayout.HOOD) {
            down = Math.abs(down);
        }
        Vec moving = new Vec(across, down);
        return new AirborneFood(at.plus(moving.times(Ticks.SECONDS)), moving, radius);
    }

    AirborneFood thrown(CookingOptions.Zone zone, CookingOptions.Food food, double wobble) {
        return new AirborneFood(at, new Vec(zone.across() + wobble, -zone.up() * food.bounce()), radius);
    }

    public boolean onPlate() {
        return at.x() > StoveLayout.COUNTER && depthBelow(StoveLayout.COUNTER_TOP) >= 0;
    }

    /** Returns how far the food's underside has fallen past a height. It is negative while above it, or rising. */
    double depthBelow(double height) {
        return velocity.y() > 0 ? at.y() + radius - height : -1;
    }

    /** Returns where and when the food will reach the plate or the level of the pan. */
    public Landing landing(double gravity) {
        AirborneFood flight = this;
        int ticks = 0;
        while (!flight.onPlate() && flight.depthBelow(StoveLayout.PAN) < 0) {
            flight = flight.next(gravity);
            ticks++;
        }
        return new Landing(flight, ticks);
    }
}
