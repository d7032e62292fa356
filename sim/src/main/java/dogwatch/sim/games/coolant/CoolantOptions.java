package dogwatch.sim.games.coolant;

import static dogwatch.sim.contract.Numbers.require;
import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import java.util.List;

/** The tuning numbers of Coolant Balancing. Temperatures are degrees from 0 to 100, and rates are degrees a second. */
public record CoolantOptions(
        Goal goal, Core core, Loop loop, Load load, Surges surges, Handicaps handicaps, Scoring scoring) {
    private static final double SET_POINT = 50;

    private record Level(double halfBand, double surgeGap, double greenSeconds, double loopGain) {}

    private static final List<Level> LEVELS = List.of(
            new Level(10, 10, 35, 2),
            new Level(7.5, 8, 31, 2.25),
            new Level(6, 6.5, 33, 2.5),
            new Level(5, 5, 26.5, 2.75),
            new Level(4.25, 4, 21, 3));

    /**
     * The conditions for winning and losing.
     *
     * @param greenSeconds the total time needed in the green band
     * @param partialShare the share of that which earns a partial result
     * @param spikeSeconds the unbroken time at or above the spike temperature that fails the match
     */
    public record Goal(
            TemperatureBand green,
            double greenSeconds,
            double partialShare,
            double spikeTemperature,
            double spikeSeconds) {
        public Goal {
            requireBand("green band", green);
            require("greenSeconds", greenSeconds, 1, 100);
            require("partialShare", partialShare, 0.1, 0.9);
            require("spikeTemperature", spikeTemperature, green.high() + 1, 100);
            require("spikeSeconds", spikeSeconds, 0.1, 30);
        }
    }

    /**
     * The reactor core.
     *
     * @param coldest it never falls below this
     * @param primaryPower the heat that the whole pump removes through the primary
     * @param runaway extra heat for each degree above the middle of the green band
     */
    public record Core(double start, double coldest, double primaryPower, double runaway) {
        public Core {
            require("coldest", coldest, 0, 100);
            require("core start", start, coldest, 100);
            require("primaryPower", primaryPower, 1, 100);
            require("runaway", runaway, 0, 1);
        }
    }

    /**
     * The secondary loop, which takes the primary's heat and sheds it through its own valve.
     *
     * @param working where it takes heat freely; below it ices, and above it boils
     * @param fadeDegrees how far outside that band the primary is at its weakest
     * @param weakest the share of the primary's cooling that is then left
     * @param ventPower the core heat that the whole pump sheds through the secondary
     * @param gain how many degrees it moves for each degree of core heat
     */
    public record Loop(
            TemperatureBand working, double start, double fadeDegrees, double weakest, double ventPower, double gain) {
        public Loop {
            requireBand("working band", working);
            require("loop start", start, 0, 100);
            require("fadeDegrees", fadeDegrees, 1, 100);
            require("weakest", weakest, 0.05, 1);
            require("ventPower", ventPower, 1, 100);
            require("gain", gain, 0.1, 10);
        }
    }

    /**
     * The reactor's load, which alternates between light and heavy spells after a quiet start.
     *
     * @param spread how far above the lowest load or below the highest a spell may be
     */
    public record Load(
            double lowest,
            double highest,
            double spread,
            double shortestSpellSeconds,
            double longestSpellSeconds,
            double rampSeconds,
            double graceSeconds) {
        public Load {
            require("lowest load", lowest, 0, 50);
            require("highest load", highest, lowest, 50);
            require("spread", spread, 0, highest - lowest);
            require("shortestSpellSeconds", shortestSpellSeconds, 0.5, 60);
            require("longestSpellSeconds", longestSpellSeconds, shortestSpellSeconds, 60);
            require("rampSeconds", rampSeconds, 0.1, 10);
            require("graceSeconds", graceSeconds, 0, 10);
        }
    }

    /**
     * Bursts of heat that the forecast does not show.
     *
     * @param gapSeconds the mean time from the start of one to the start of the next
     * @param gapSpread the share by which a gap may differ from that
     */
    public record Surges(double heat, double seconds, double gapSeconds, double gapSpread, double warningSeconds) {
        public Surges {
            require("surge heat", heat, 0, 50);
            require("surge seconds", seconds, 0.1, 10);
            require("warningSeconds", warningSeconds, 0, 10);
            require("gapSpread", gapSpread, 0, 0.5);
            require("gapSeconds", gapSeconds, (seconds + warningSeconds) / (1 - gapSpread), 120);
        }
    }

    /** What each modifier does at intensity 1. */
    public record Handicaps(
            double warningCut,
            double pumpCut,
            double valveLagSeconds,
            double extraSurge,
            double jitterDegrees,
            double jitterHoldSeconds) {
        public Handicaps {
            require("warningCut", warningCut, 0, 1);
            require("pumpCut", pumpCut, 0, 0.9);
            require("valveLagSeconds", valveLagSeconds, 0, 2);
            require("extraSurge", extraSurge, 0, 2);
            require("jitterDegrees", jitterDegrees, 0, 20);
            require("jitterHoldSeconds", jitterHoldSeconds, 0.05, 2);
        }
    }

    /**
     * How a success is graded.
     *
     * @param freeSeconds time outside the green that costs nothing
     * @param slowSeconds further time that costs all the marks for pace
     * @param paceWeight the share of the marks that is for pace; the rest is for steadiness
     * @param tightDegrees the mean distance from the band's middle, while green, that earns all the marks for steadiness
     * @param looseDegrees the mean distance that earns none
     */
    public record Scoring(
            double freeSeconds, double slowSeconds, double paceWeight, double tightDegrees, double looseDegrees) {
        public Scoring {
            require("freeSeconds", freeSeconds, 0, 60);
            require("slowSeconds", slowSeconds, 1, 120);
            require("paceWeight", paceWeight, 0, 1);
            require("tightDegrees", tightDegrees, 0, 50);
            require("looseDegrees", looseDegrees, tightDegrees + 0.1, 100);
        }
    }

    public CoolantOptions {
        requireNonNull(goal, "goal is missing");
        requireNonNull(core, "core is missing");
        requireNonNull(loop, "loop is missing");
        requireNonNull(load, "load is missing");
        requireNonNull(surges, "surges are missing");
        requireNonNull(handicaps, "handicaps are missing");
        requireNonNull(scoring, "scoring is missing");
    }

    private static void requireBand(String name, TemperatureBand band) {
        requireNonNull(band, name + " is missing");
        require("the low end of the " + name, band.low(), 0, 98);
        require("the high end of the " + name, band.high(), band.low() + 1, 99);
    }

    static CoolantOptions at(int difficulty) {
        Level level = LEVELS.get(Difficulty.index(difficulty));
        TemperatureBand green = new TemperatureBand(SET_POINT - level.halfBand(), SET_POINT + level.halfBand());
        return new CoolantOptions(
                new Goal(green, level.greenSeconds(), 0.5, 95, 2),
                new Core(70, 15, 24, 0.16),
                new Loop(new TemperatureBand(30, 70), 35, 30, 0.1, 26, level.loopGain()),
                new Load(1, 7, 1, 5, 11, 1.5, 2),
                new Surges(4, 2, level.surgeGap(), 0.25, 1),
                new Handicaps(0.7, 0.2, 0.4, 0.3, 4, 0.15),
                new Scoring(1, 8, 0.4, 0.4, 4.5));
    }
}
