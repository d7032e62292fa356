package dogwatch.sim.games.evasive;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Evasive Run's tuning. Distances are in widths of the chart, and speeds in widths a second.
 *
 * @param alarmSeconds how far into a flight the collision alarm can see
 * @param podWeight the share of the marks that is for supply pods; the rest is for fuel saved
 */
public record EvasiveOptions(
        int stretches,
        Ship ship,
        Route route,
        Debris debris,
        Handicaps handicaps,
        double alarmSeconds,
        double podWeight) {

    public EvasiveOptions {
        requireNonNull(ship, "ship is missing");
        requireNonNull(route, "route is missing");
        requireNonNull(debris, "debris is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("stretches", stretches, 1, 4);
        Numbers.require("alarmSeconds", alarmSeconds, 0, 60);
        Numbers.require("podWeight", podWeight, 0, 1);
    }

    /**
     * How the ship flies. The ranges see to it that no burns can stop the ship, or put a burn beyond the gate.
     *
     * @param hull the damage that wrecks the ship. A graze does 1 and a direct hit 2
     * @param grazeDepth the deepest overlap with a rock that is only a graze
     * @param nearMissGap the widest gap that counts as a near miss
     * @param arrivalSeconds the wait beyond a gate
     */
    public record Ship(
            double cruise,
            double notchAlong,
            double notchAcross,
            double legSeconds,
            int hull,
            double grazeDepth,
            double nearMissGap,
            double arrivalSeconds) {
        public Ship {
            Numbers.require("cruise", cruise, 0.18, 0.22);
            Numbers.require("notchAlong", notchAlong, 0.005, 0.025);
            Numbers.require("notchAcross", notchAcross, 0.01, 0.04);
            Numbers.require("legSeconds", legSeconds, 1, 1.45);
            Numbers.require("hull", hull, 1, 10);
            Numbers.require("grazeDepth", grazeDepth, 0, 0.05);
            Numbers.require("nearMissGap", nearMissGap, 0, 0.1);
            Numbers.require("arrivalSeconds", arrivalSeconds, 0.1, 3);
        }
    }

    /**
     * The safe course that each stretch is built round.
     *
     * @param allowance the fuel that is added to the tank for each stretch
     * @param fuel what the safe course costs with sound engines
     * @param mostAlong how much of that may go on speeding up and braking
     * @param margin the least room between the safe course and any rock
     */
    public record Route(int allowance, int fuel, int mostAlong, double margin, double gateHalfWidth) {
        public Route {
            Numbers.require("allowance", allowance, 4, 12);
            Numbers.require("fuel", fuel, Burn.MOST_ACROSS, allowance - 1);
            Numbers.require("mostAlong", mostAlong, 0, 6);
            Numbers.require("margin", margin, 0.001, 0.1);
            Numbers.require("gateHalfWidth", gateHalfWidth, 0.02, 0.12);
        }
    }

    /** The rocks of one stretch, and its supply pod. The slowest rock has half the speed of the fastest. */
    public record Debris(int rocks, double smallest, double largest, double fastest, double podRadius) {
        public Debris {
            Numbers.require("rocks", rocks, 1, 16);
            Numbers.require("smallest", smallest, 0.01, 0.06);
            Numbers.require("largest", largest, smallest, 0.06);
            Numbers.require("fastest", fastest, 0, 0.2);
            Numbers.require("podRadius", podRadius, 0.005, 0.06);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param patchRadius the size of a blind patch, which is two thirds of this under the faintest jamming
     * @param hiddenChance how likely a blind patch is to hold a rock
     * @param driftError how far a reading of a rock's drift can be out, as a share of its speed
     * @param readingSeconds how long one such reading lasts
     */
    public record Handicaps(
            int blindPatches,
            double patchRadius,
            double hiddenChance,
            double narrowerGate,
            double shorterAlarm,
            double weakerBurns,
            double fasterDrift,
            double driftError,
            double readingSeconds) {
        public Handicaps {
            Numbers.require("blindPatches", blindPatches, 0, 4);
            Numbers.require("patchRadius", patchRadius, 0.06, 0.15);
            Numbers.require("hiddenChance", hiddenChance, 0, 1);
            Numbers.require("narrowerGate", narrowerGate, 0, 0.8);
            Numbers.require("shorterAlarm", shorterAlarm, 0, 1);
            Numbers.require("weakerBurns", weakerBurns, 0, 0.5);
            Numbers.require("fasterDrift", fasterDrift, 0, 1);
            Numbers.require("driftError", driftError, 0, 1);
            Numbers.require("readingSeconds", readingSeconds, 0.4, 10);
        }

        public int patchesAt(double intensity) {
            return (int) Math.ceil(blindPatches * intensity);
        }
    }

    static EvasiveOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(new Route(8, 4, 0, 0.04, 0.09), 5, 0.06, 10);
            case 2 -> standard(new Route(8, 5, 1, 0.034, 0.08), 7, 0.075, 2.8);
            case 3 -> standard(new Route(8, 5, 1, 0.026, 0.07), 8, 0.095, 2.1);
            case 4 -> standard(new Route(9, 6, 2, 0.022, 0.065), 10, 0.105, 1.4);
            default -> standard(new Route(9, 6, 2, 0.018, 0.06), 12, 0.128, 0.7);
        };
    }

    private static EvasiveOptions standard(Route route, int rocks, double fastest, double alarmSeconds) {
        return new EvasiveOptions(
                2,
                new Ship(0.207, 0.022, 0.035, 1.4, 3, 0.016, 0.02, 0.6),
                route,
                new Debris(rocks, 0.024, 0.042, fastest, 0.02),
                new Handicaps(2, 0.085, 0.75, 0.3, 0.7, 0.25, 0.35, 0.25, 0.8),
                alarmSeconds,
                0.5);
    }
}
