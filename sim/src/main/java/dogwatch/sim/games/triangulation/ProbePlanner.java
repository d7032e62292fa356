package dogwatch.sim.games.triangulation;

import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Chooses where a probe will tell the most: where it hears what is still in doubt, from a new direction. */
final class ProbePlanner {

    private static final int SPOTS = 24;
    private static final double OUTSIDE_CLOUD = 0.025;

    /** What hearing one sampled place for the first time is worth, where testing a suspect is worth up to 1. */
    private static final double UNHEARD_WORTH = 0.12;

    private ProbePlanner() {}

    /** Returns evenly spaced places just outside the cloud. */
    static List<Vec> spotsRound(SearchArea area) {
        SearchArea.Disc cloud = area.cloud();
        return IntStream.range(0, SPOTS)
                .mapToObj(index -> cloud.at()
                        .plus(SearchArea.direction(2 * Math.PI * index / SPOTS).times(cloud.radius() + OUTSIDE_CLOUD)))
                .filter(area::takesProbe)
                .toList();
    }

    /** Returns the best place round the cloud's edge. Each place's worth is multiplied by a number from the judgement. */
    static Vec bestSpot(Deduction known, DoubleSupplier judgement) {
        SearchArea area = known.area();
        List<Deduction.Suspect> suspects = known.suspects();
        Vec best = Vec.ZERO;
        double most = Double.NEGATIVE_INFINITY;
        for (Vec spot : spotsRound(area)) {
            double worth = 0;
            for (Vec place : known.unheard()) {
                worth += area.hears(spot, place) ? UNHEARD_WORTH : 0;
            }
            for (Deduction.Suspect suspect : suspects) {
                worth += area.hears(spot, suspect.at()) ? newness(known, spot, suspect.at()) : 0;
            }
            worth *= judgement.getAsDouble();
            if (worth > most) {
                most = worth;
                best = spot;
            }
        }
        return best;
    }

    /** Returns 0 for a place that is already heard from that direction, and 1 for one that is heard only from across it. */
    private static double newness(Deduction known, Vec spot, Vec place) {
        Vec from = towards(place, spot);
        double least = 1;
        for (Probe probe : known.probes()) {
            if (known.area().hears(probe.at(), place)) {
                Vec other = towards(place, probe.at());
                // A wide angle shifts an echo most, and a right angle crosses the arcs most sharply.
                double shift = from.distanceTo(other) / 2;
                double crossing = Math.abs(from.x() * other.y() - from.y() * other.x());
                least = Math.min(least, (shift + crossing) / 2);
            }
        }
        return least;
    }

    private static Vec towards(Vec from, Vec to) {
        return to.minus(from).times(1 / from.distanceTo(to));
    }
}
