package dogwatch.sim.games.signal;

import static dogwatch.sim.contract.Numbers.require;
import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import java.util.List;

/**
 * The tuning numbers of Signal Tuning.
 *
 * @param tolerance how far each dial may be from the carrier, either way
 * @param messages how many messages there are to choose from
 */
public record SignalOptions(
        DialPair tolerance, Drift drift, Lock lock, Handicaps handicaps, Scoring scoring, int messages) {
    /** The text bundle holds this many messages. */
    public static final int MESSAGES = 24;

    private static final List<DialPair> TOLERANCES = List.of(
            new DialPair(6, 30),
            new DialPair(5, 25),
            new DialPair(4.3, 21.5),
            new DialPair(4, 20.5),
            new DialPair(3.65, 19));
    private static final List<DialPair> SPEEDS = List.of(
            new DialPair(1, 4),
            new DialPair(1.4, 5.6),
            new DialPair(1.7, 6.8),
            new DialPair(1.85, 7.4),
            new DialPair(2, 8));

    /** The time limit falls with each level, so the higher ones leave less to spare even with a shorter lock. */
    private static final List<Double> LOCK_SECONDS = List.of(4.0, 4.5, 6.0, 5.0, 4.0);

    /** How a carrier drifts: at a steady speed a second, with each axis turning back after a random time. */
    public record Drift(DialPair speed, double shortestRunSeconds, double longestRunSeconds) {
        public Drift {
            requireNonNull(speed, "the drift's speed is missing");
            require("frequency drift", speed.frequency(), 0, 20);
            require("phase drift", speed.phase(), 0, 90);
            require("shortestRunSeconds", shortestRunSeconds, 0.5, 60);
            require("longestRunSeconds", longestRunSeconds, shortestRunSeconds, 60);
        }
    }

    /**
     * What it takes to lock a carrier.
     *
     * @param drainShare how fast lock drains outside tolerance, as a share of how fast it fills
     * @param exposeSeconds how long the needle must rest on a false carrier to strike it out
     */
    public record Lock(double seconds, double drainShare, double exposeSeconds) {
        public Lock {
            require("lock seconds", seconds, 0.5, 30);
            require("drainShare", drainShare, 0, 4);
            require("exposeSeconds", exposeSeconds, 0.1, 5);
        }
    }

    /** What each modifier does at intensity 1. */
    public record Handicaps(
            int falseCarriers,
            double meterLagSeconds,
            double dialLagSeconds,
            double extraDrift,
            double noiseDegrees,
            double noiseHoldSeconds) {
        public Handicaps {
            require("falseCarriers", falseCarriers, 0, 4);
            require("meterLagSeconds", meterLagSeconds, 0, 2);
            require("dialLagSeconds", dialLagSeconds, 0, 2);
            require("extraDrift", extraDrift, 0, 2);
            require("noiseDegrees", noiseDegrees, 0, 90);
            require("noiseHoldSeconds", noiseHoldSeconds, 0.05, 2);
        }
    }

    /**
     * How a success is graded.
     *
     * @param freeSeconds time beyond the three locks that costs nothing
     * @param slowSeconds further time that costs all the marks for pace
     * @param paceWeight the share of the marks that is for pace; the rest is for staying near the centre
     * @param tightMiss the mean distance from the carrier, in tolerances, that earns all the marks for centring
     */
    public record Scoring(double freeSeconds, double slowSeconds, double paceWeight, double tightMiss) {
        public Scoring {
            require("freeSeconds", freeSeconds, 0, 60);
            require("slowSeconds", slowSeconds, 1, 120);
            require("paceWeight", paceWeight, 0, 1);
            require("tightMiss", tightMiss, 0, 0.9);
        }
    }

    public SignalOptions {
        requireNonNull(tolerance, "tolerance is missing");
        requireNonNull(drift, "drift is missing");
        requireNonNull(lock, "lock is missing");
        requireNonNull(handicaps, "handicaps are missing");
        requireNonNull(scoring, "scoring is missing");
        // Any wider, and there might be no room for a carrier three tolerances from the dials.
        require("frequency tolerance", tolerance.frequency(), 1, 8);
        require("phase tolerance", tolerance.phase(), 5, 45);
        require("messages", messages, 1, MESSAGES);
    }

    static SignalOptions at(int difficulty) {
        int level = Difficulty.index(difficulty);
        return new SignalOptions(
                TOLERANCES.get(level),
                new Drift(SPEEDS.get(level), 2.5, 6),
                new Lock(LOCK_SECONDS.get(level), 0.5, 0.6),
                new Handicaps(2, 0.4, 0.25, 0.6, 24, 0.15),
                new Scoring(2, 8, 0.65, 0.2),
                MESSAGES);
    }
}
