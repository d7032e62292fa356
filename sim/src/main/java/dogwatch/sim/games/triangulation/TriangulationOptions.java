package dogwatch.sim.games.triangulation;

import static dogwatch.sim.contract.Numbers.require;
import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;

/**
 * Triangulation's tuning. Distances are widths of the scope.
 *
 * @param sources how many sources are dealt in turn
 * @param probes the probes for the whole match
 * @param revealSeconds how long the truth about one source is shown before the next
 * @param probeWeight the share of the marks that is for unused probes; the rest is for accuracy
 */
public record TriangulationOptions(
        int sources,
        int probes,
        Cloud cloud,
        Hearing hearing,
        Handicaps handicaps,
        double flightSeconds,
        double revealSeconds,
        double probeWeight) {

    /**
     * What a cloud holds.
     *
     * @param echoDepth about how far from its hidden reflector an echo seems to lie; a near one barely shifts between probes
     * @param tolerance how near the source a fix must be
     * @param exposure the largest share of the cloud's edge from which the source can be heard, so that no fixed pattern of probes finds it
     */
    public record Cloud(double radius, int rocks, int echoes, double echoDepth, double tolerance, double exposure) {

        public Cloud {
            require("radius", radius, 0.18, 0.3);
            require("rocks", rocks, 0, 8);
            require("echoes", echoes, 0, 6);
            require("echoDepth", echoDepth, 0.02, 0.2);
            require("tolerance", tolerance, 0.02, 0.1);
            require("exposure", exposure, 0.5, 1);
        }
    }

    /**
     * What a probe can tell.
     *
     * @param reach how far it hears
     * @param bearingError how far off a bearing may be, either way, in degrees
     * @param rangeError how far off a range may be, either way
     */
    public record Hearing(double reach, double bearingError, double rangeError) {

        public Hearing {
            require("reach", reach, 0.2, 1);
            require("bearingError", bearingError, 2, 40);
            require("rangeError", rangeError, 0.004, 0.05);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param scatter how far from the cursor a probe lands
     */
    public record Handicaps(int echoes, double reachCut, double extraError, double toleranceCut, double scatter) {

        public Handicaps {
            require("extra echoes", echoes, 0, 3);
            require("reachCut", reachCut, 0, 0.4);
            require("extraError", extraError, 0, 0.6);
            require("toleranceCut", toleranceCut, 0, 0.4);
            require("scatter", scatter, 0, 0.15);
        }
    }

    public TriangulationOptions {
        requireNonNull(cloud, "cloud is missing");
        requireNonNull(hearing, "hearing is missing");
        requireNonNull(handicaps, "handicaps are missing");
        require("sources", sources, 1, 4);
        require("probes", probes, 2 * sources, 5 * sources);
        require("flightSeconds", flightSeconds, 0.1, 5);
        require("revealSeconds", revealSeconds, 0.1, 5);
        require("probeWeight", probeWeight, 0, 1);
    }

    static TriangulationOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(10, new Cloud(0.22, 1, 1, 0.11, 0.062, 1), new Hearing(0.56, 10, 0.009));
            case 2 -> standard(9, new Cloud(0.24, 1, 2, 0.06, 0.05, 0.7), new Hearing(0.44, 13, 0.009));
            case 3 -> standard(8, new Cloud(0.25, 2, 2, 0.045, 0.04, 0.6), new Hearing(0.44, 14, 0.009));
            case 4 -> standard(8, new Cloud(0.26, 2, 3, 0.05, 0.038, 0.6), new Hearing(0.45, 14, 0.008));
            default -> standard(8, new Cloud(0.27, 3, 3, 0.05, 0.036, 0.6), new Hearing(0.46, 14, 0.008));
        };
    }

    private static TriangulationOptions standard(int probes, Cloud cloud, Hearing hearing) {
        return new TriangulationOptions(
                2, probes, cloud, hearing, new Handicaps(1, 0.15, 0.3, 0.15, 0.06), 1, 1.8, 0.7);
    }
}
