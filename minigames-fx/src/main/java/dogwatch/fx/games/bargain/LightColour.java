package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Numbers;

/** A colour of light, as a multiplier for each channel. */
record LightColour(double red, double green, double blue) {
    LightColour towards(LightColour other, double share) {
        return new LightColour(
                Numbers.lerp(red, other.red, share),
                Numbers.lerp(green, other.green, share),
                Numbers.lerp(blue, other.blue, share));
    }

    LightColour times(double factor) {
        return new LightColour(red * factor, green * factor, blue * factor);
    }
}
