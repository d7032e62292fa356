package org.example.icerun;

import dogwatch.sim.contract.ModifierType;

/** What each of the ship's modifiers does here, as a share at full intensity. The rules and the screen both read it. */
final class Handicap {
    private Handicap() {}

    static double of(ModifierType type, double intensity) {
        double atFull = switch (type) {
            case JAMMING -> 0.35; // of the board's height, in which ice and rocks look alike
            case LOW_POWER -> 0.35; // off the tug's speed
            case DAMAGE -> 0.3; // off the scoop's reach
            case STRESS -> 0.4; // on the speed of the fall
            case GLITCH -> 0.03; // of the board's width, by which the tug wanders
        };
        return atFull * intensity;
    }
}
