package dogwatch.app.lights;

import dogwatch.app.format.lights.Colour;
import dogwatch.app.format.lights.Rule;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;

/** The light of a lamp that follows the ship. */
final class ShipLight {
    private static final Light GREEN_ALERT = Light.of(Colour.Named.GREEN.colour(), 0.4);
    private static final Light YELLOW_ALERT = Light.of(Colour.Named.YELLOW.colour(), 0.55);
    private static final Light RED_ALERT = Light.of(Colour.Named.RED.colour(), 0.7);
    private static final Light WON = Light.of(Colour.Named.CYAN.colour(), 1);
    private static final Light FELL_SHORT =
            Light.of(Colour.Named.VIOLET.colour(), 0.5).times(0.5);
    private static final Light EMBER = RED_ALERT.times(0.1);

    /** A warm white between watches, so that nobody is left in a dark room. */
    private static final Light HOUSE = Light.of(Colour.of(0x99703d), 0.6);

    private static final double LOW_BATTERY = 20;
    private static final double FAILING_SUPPLY = 0.4;
    private static final double AFTERGLOW_MILLIS = 600;
    private static final double FADE_MILLIS = 4000;
    private static final long ENDING_MILLIS = 15_000;

    private final Effects effects;
    private long hitAt = Integer.MIN_VALUE;
    private long endedAt = Integer.MIN_VALUE;

    ShipLight(Effects effects) {
        this.effects = effects;
    }

    void hit(long now) {
        hitAt = now;
    }

    void ended(long now) {
        endedAt = now;
    }

    Light at(long now, ShipState ship) {
        Light light = ship.running() ? underWay(now, ship) : ending(now - endedAt, ship);
        return effects.flashes() ? light.towards(Light.FULL, 1 - (now - hitAt) / AFTERGLOW_MILLIS) : light;
    }

    private Light underWay(long now, ShipState ship) {
        Light alert = switch (ship.posture()) {
            case GREEN -> GREEN_ALERT;
            case YELLOW -> YELLOW_ALERT;
            case RED -> RED_ALERT;
        };
        return lowOnPower(ship) && !ship.moderation().paused() ? effects.apply(Rule.Effect.FLICKER, alert, now) : alert;
    }

    private static boolean lowOnPower(ShipState ship) {
        return ship.power().flow().brownout()
                || ship.power().battery() < LOW_BATTERY
                || ship.healthFraction(SystemId.REACTOR) < FAILING_SUPPLY
                || ship.healthFraction(SystemId.POWER_GRID) < FAILING_SUPPLY;
    }

    private Light ending(long millis, ShipState ship) {
        Light light;
        if (ship.won()) {
            light = effects.apply(Rule.Effect.PULSE, WON, millis);
        } else if (ship.standing() == ShipState.Standing.COMPLETED) {
            light = FELL_SHORT;
        } else {
            light = RED_ALERT.towards(EMBER, millis / FADE_MILLIS);
        }
        return light.towards(HOUSE, (millis - ENDING_MILLIS) / FADE_MILLIS);
    }
}
