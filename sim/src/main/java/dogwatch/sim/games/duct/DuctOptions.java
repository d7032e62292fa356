package dogwatch.sim.games.duct;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Duct Crawl's tuning.
 *
 * @param hurts the number of hurts that fails
 * @param beacons how many times the crawler can show their square on the guide's map
 * @param parSeconds the time that earns all the marks for speed
 * @param speedWeight the share of the marks that is for speed; the rest is for coming to no harm
 */
public record DuctOptions(
        Layout layout,
        Timing timing,
        int hurts,
        int beacons,
        Handicaps handicaps,
        double parSeconds,
        double speedWeight) {
    public DuctOptions {
        requireNonNull(layout, "layout is missing");
        requireNonNull(timing, "timing is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("hurts", hurts, 1, 5);
        Numbers.require("beacons", beacons, 0, 5);
        Numbers.require("parSeconds", parSeconds, 1, 90);
        Numbers.require("speedWeight", speedWeight, 0, 1);
    }

    /**
     * What the ducts hold.
     *
     * @param steps about how long the shortest harmless way to all of the faults is
     * @param cables how many cables are always live
     */
    public record Layout(
            int columns,
            int rows,
            int faults,
            int steps,
            int cables,
            int switchedCables,
            int shutters,
            int vents,
            int sensors) {
        public Layout {
            Numbers.require("columns", columns, 6, 7);
            Numbers.require("rows", rows, 5, 6);
            Numbers.require("faults", faults, 1, 4);
            Numbers.require("steps", steps, 4, 50);
            Numbers.require("cables", cables, 0, 7);
            Numbers.require("switchedCables", switchedCables, 0, 3);
            Numbers.require("shutters", shutters, 1, DuctWords.LETTERS.size());
            Numbers.require("vents", vents, 1, 3);
            Numbers.require("sensors", sensors, 0, 4);
        }
    }

    /** How long a vent is quiet and how long it blows, and how long a fault takes to mend. */
    public record Timing(double quietSeconds, double blowSeconds, double mendSeconds) {
        public Timing {
            Numbers.require("quietSeconds", quietSeconds, 5, 9);
            Numbers.require("blowSeconds", blowSeconds, 1, 9);
            Numbers.require("mendSeconds", mendSeconds, 1, 10);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param deadSensors the share of the sensors that are gone
     * @param shutterSeconds how long a shutter takes to open
     * @param unreadableStencils the share of the stencils that the map does not show
     */
    public record Handicaps(
            double deadSensors,
            double shutterSeconds,
            double extraMendSeconds,
            double extraBlowSeconds,
            double unreadableStencils) {
        public Handicaps {
            Numbers.require("deadSensors", deadSensors, 0, 1);
            Numbers.require("shutterSeconds", shutterSeconds, 0, 10);
            Numbers.require("extraMendSeconds", extraMendSeconds, 0, 10);
            Numbers.require("extraBlowSeconds", extraBlowSeconds, 0, 10);
            Numbers.require("unreadableStencils", unreadableStencils, 0, 1);
        }
    }

    static DuctOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(new Layout(6, 5, 2, 12, 4, 0, 2, 1, 3), 8, 3, 24);
            case 2 -> standard(new Layout(7, 5, 2, 19, 5, 1, 2, 1, 3), 8, 2, 29);
            case 3 -> standard(new Layout(7, 6, 3, 28, 6, 1, 3, 2, 3), 7, 1, 45);
            case 4 -> standard(new Layout(7, 6, 4, 35, 6, 1, 3, 2, 2), 6, 1, 53);
            default -> standard(new Layout(7, 6, 4, 38, 6, 2, 3, 2, 2), 6, 1, 58);
        };
    }

    private static DuctOptions standard(Layout layout, double quietSeconds, int beacons, double parSeconds) {
        return new DuctOptions(
                layout, new Timing(quietSeconds, 4, 3), 3, beacons, new Handicaps(1, 2, 3, 4, 0.5), parSeconds, 0.6);
    }
}
