package dogwatch.sim.games.seal;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Pressure Seal's tuning. Distances are widths of the schematic, and pressure starts at 100.
 *
 * @param criticalPressure the pressure that fails the match
 * @param parLoss the loss of pressure that earns all the marks for air
 * @param timingWeight the share of the marks that is for well-timed releases; the rest is for air
 */
public record SealOptions(
        Bursts bursts,
        Drains drains,
        Patching patching,
        Handicaps handicaps,
        double criticalPressure,
        double parLoss,
        double timingWeight) {
    public SealOptions {
        requireNonNull(bursts, "bursts is missing");
        requireNonNull(drains, "drains is missing");
        requireNonNull(patching, "patching is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("criticalPressure", criticalPressure, 0, 90);
        Numbers.require("parLoss", parLoss, 1, 100);
        Numbers.require("timingWeight", timingWeight, 0, 1);
    }

    /**
     * How many leaks come, and when.
     *
     * @param mostOpen how many real leaks can be open at once; the rest wait their turn
     * @param companions how many minor leaks of its burst open beside each major one
     * @param afterClearSeconds the longest wait for the next burst once the hull is tight
     */
    public record Bursts(
            int minors,
            int majors,
            int size,
            int mostOpen,
            int companions,
            double everySeconds,
            double afterClearSeconds) {
        public Bursts {
            Numbers.require("minors", minors, 0, 20);
            Numbers.require("majors", majors, 1, 10);
            Numbers.require("size", size, 1, SealView.SLOTS);
            Numbers.require("mostOpen", mostOpen, size, SealView.SLOTS);
            Numbers.require("companions", companions, 0, 6);
            Numbers.require("everySeconds", everySeconds, 0.5, 30);
            Numbers.require("afterClearSeconds", afterClearSeconds, 0.1, 30);
        }

        int leaks() {
            return minors + majors;
        }

        int count() {
            return (leaks() + size - 1) / size;
        }
    }

    /**
     * The mean pressure lost each second through one leak of each size.
     *
     * @param spread how far a leak may differ from its mean, as a share of it
     */
    public record Drains(double minor, double major, double spread) {
        public Drains {
            Numbers.require("minor", minor, 0.1, 20);
            Numbers.require("major", major, 0.1, 20);
            Numbers.require("spread", spread, 0, 0.9);
        }
    }

    /**
     * How leaks are sealed.
     *
     * @param earlySeconds how long before a major's ring closes a release is already well timed
     * @param lateSeconds how long after; held for longer, the leak seals by itself
     * @param keptShare the share of the progress that survives a release that is too early
     * @param fumbleSeconds how long the tool jams after a press on nothing
     * @param wrongKeyLoss the pressure that the first unused key vents; the second vents twice that, and so on
     * @param graceSeconds how long a press on a leak that has just sealed itself is ignored
     * @param shockRadius how far a well-timed release reaches, from centre to centre
     */
    public record Patching(
            double minorSeconds,
            double majorSeconds,
            double earlySeconds,
            double lateSeconds,
            double keptShare,
            double fumbleSeconds,
            double wrongKeyLoss,
            double graceSeconds,
            double targetRadius,
            double shockRadius) {
        public Patching {
            Numbers.require("minorSeconds", minorSeconds, 0.1, 10);
            Numbers.require("majorSeconds", majorSeconds, 0.2, 10);
            Numbers.require("earlySeconds", earlySeconds, 0, majorSeconds / 2);
            Numbers.require("lateSeconds", lateSeconds, 0, 2);
            Numbers.require("keptShare", keptShare, 0, 1);
            Numbers.require("fumbleSeconds", fumbleSeconds, 0.05, 5);
            Numbers.require("wrongKeyLoss", wrongKeyLoss, 0, 20);
            Numbers.require("graceSeconds", graceSeconds, 0, 2);
            Numbers.require("targetRadius", targetRadius, 0.01, 0.05);
            Numbers.require("shockRadius", shockRadius, 0, 1);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param hollowSeconds how long a false leak lasts if it is left alone
     * @param torchRadius the torch's reach under the faintest loss of power
     * @param torchShrink the share of that reach that is lost
     * @param tearShift how far a torn band of the schematic slides
     */
    public record Handicaps(
            int hollowLeaks,
            double hollowSeconds,
            double torchRadius,
            double torchShrink,
            double longerHolds,
            double fasterDrain,
            double tearEverySeconds,
            double tearSeconds,
            double tearShift) {
        public Handicaps {
            Numbers.require("hollowLeaks", hollowLeaks, 0, 5);
            Numbers.require("hollowSeconds", hollowSeconds, 1, 60);
            Numbers.require("torchRadius", torchRadius, 0.1, 2);
            Numbers.require("torchShrink", torchShrink, 0, 0.9);
            Numbers.require("longerHolds", longerHolds, 0, 2);
            Numbers.require("fasterDrain", fasterDrain, 0, 2);
            Numbers.require("tearEverySeconds", tearEverySeconds, 1, 60);
            Numbers.require("tearSeconds", tearSeconds, 0, tearEverySeconds / 2);
            Numbers.require("tearShift", tearShift, 0, 0.2);
        }
    }

    static SealOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(12, 2, 3, 5, 1.8, 10.5);
            case 2 -> standard(13, 4, 4, 6, 2.4, 18);
            case 3 -> standard(14, 5, 5, 7, 2.6, 22.5);
            case 4 -> standard(13, 5, 5, 8, 3.0, 24);
            default -> standard(12, 5, 6, 9, 3.3, 29);
        };
    }

    private static SealOptions standard(
            int minors, int majors, int burstSize, int mostOpen, double burstSeconds, double parLoss) {
        return new SealOptions(
                new Bursts(minors, majors, burstSize, mostOpen, 1, burstSeconds, 0.5),
                new Drains(0.12, 1.2, 0.5),
                new Patching(0.5, 1.5, 0.1, 0.15, 0.5, 0.3, 5, 0.4, 0.05, 0.19),
                new Handicaps(3, 6, 0.6, 0.6, 0.3, 0.3, 3, 0.8, 0.09),
                30,
                parLoss,
                0.3);
    }
}
