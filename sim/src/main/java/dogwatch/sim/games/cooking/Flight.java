package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;

/** A piece of food in the air: where it is, and how it moves. The rules, the bots and the screen's marks share it. */
public record Flight(Vec at, Vec velocity, double radius) {
    /** Where a flight comes down if it is left alone, and in how many ticks. */
    public record Landing(Flight flight, int ticks) {}

    /** One tick on. The walls, the hood and the side of the counter send it back. */
    Flight next(double gravity) {
        double across = velocity.x();
        double down = velocity.y() + gravity * Ticks.SECONDS;
        double right =
                at.y() + radius > Stove.COUNTER_TOP && at.x() <= Stove.COUNTER ? Stove.COUNTER : Stove.RIGHT_WALL;
        if (at.x() - radius <= Stove.LEFT_WALL) {
            across = Math.abs(across);
        } else if (at.x() + radius >= right) {
            across = -Math.abs(across);
        }
        if (at.y() - radius <= Stove.HOOD) {
            down = Math.abs(down);
        }
        Vec moving = new Vec(across, down);
        return new Flight(at.plus(moving.times(Ticks.SECONDS)), moving, radius);
    }

    Flight thrown(CookOptions.Zone zone, CookOptions.Food food, double wobble) {
        return new Flight(at, new Vec(zone.across() + wobble, -zone.up() * food.bounce()), radius);
    }

    public boolean onPlate() {
        return at.x() > Stove.COUNTER && depthBelow(Stove.COUNTER_TOP) >= 0;
    }

    /** How far its underside has fallen past a height; negative while it is above, or rising. */
    double depthBelow(double height) {
        return velocity.y() > 0 ? at.y() + radius - height : -1;
    }

    /** On the plate, or level with the pan. */
    public Landing landing(double gravity) {
        Flight flight = this;
        int ticks = 0;
        while (!flight.onPlate() && flight.depthBelow(Stove.PAN) < 0) {
            flight = flight.next(gravity);
            ticks++;
        }
        return new Landing(flight, ticks);
    }
}
