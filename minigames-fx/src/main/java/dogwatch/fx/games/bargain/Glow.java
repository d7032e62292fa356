package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Numbers;

/** Light, as what it multiplies each part of a colour by. */
record Glow(double red, double green, double blue) {
    Glow towards(Glow other, double share) {
        return new Glow(
                Numbers.lerp(red, other.red, share),
                Numbers.lerp(green, other.green, share),
                Numbers.lerp(blue, other.blue, share));
    }

    Glow times(double factor) {
        return new Glow(red * factor, green * factor, blue * factor);
    }
}
