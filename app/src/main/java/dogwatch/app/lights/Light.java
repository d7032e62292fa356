package dogwatch.app.lights;

import dogwatch.app.format.lights.Colour;
import dogwatch.app.format.lights.Fixture;
import dogwatch.sim.contract.Numbers;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What a lamp should show. Each part is from 0 to 1.
 *
 * @param plain the level of a lamp that has no colours
 */
record Light(double red, double green, double blue, double plain) {
    static final Light DARK = new Light(0, 0, 0, 0);
    static final Light FULL = new Light(1, 1, 1, 1);

    private static final int HIGHEST_LEVEL = 255;

    static Light of(Colour colour, double plain) {
        return new Light(colour.red(), colour.green(), colour.blue(), plain);
    }

    Light times(double share) {
        return DARK.towards(this, share);
    }

    Light towards(Light other, double share) {
        double part = Numbers.clamp(share, 0, 1);
        return new Light(
                red + (other.red - red) * part,
                green + (other.green - green) * part,
                blue + (other.blue - blue) * part,
                plain + (other.plain - plain) * part);
    }

    /** Returns the values of a fixture's channels. */
    IntStream levels(Fixture fixture) {
        double white = Math.min(red, Math.min(green, blue));
        DoubleStream parts = switch (fixture.type()) {
            case RGB -> DoubleStream.of(red, green, blue);
            case RGBW -> DoubleStream.of(red - white, green - white, blue - white, white);
            case DIMMER, SWITCH -> DoubleStream.of(plain);
        };
        return parts.mapToInt(part -> (int) Math.round(part * fixture.brightness() * HIGHEST_LEVEL));
    }
}
