package dogwatch.sim.scenario;

import dogwatch.sim.contract.Incident;
import java.util.List;
import java.util.stream.Stream;

/**
 * How hard the director drives a watch.
 *
 * @param intensity from 0, where it only fills gaps, to 1
 * @param rise how much the intensity gains in ten minutes; it may pass 1
 * @param difficulty the difficulty of the games that it raises at the start
 * @param incidents the types that it may start
 * @param contacts whether it, and the lots that fill the lanes, may put harmless contacts on the scope
 */
public record DirectorPlan(
        double intensity, double rise, int difficulty, List<Incident.Type> incidents, boolean contacts) {
    public static final int USUAL_DIFFICULTY = 2;
    public static final List<Incident.Type> ALL_INCIDENTS = Stream.of(Incident.Type.values())
            .filter(type -> type != Incident.Type.OTHER)
            .toList();

    private static final long RISE_MILLIS = 600_000;

    public DirectorPlan {
        incidents = List.copyOf(incidents);
    }

    public double intensityAt(long now) {
        return intensity + rise * (double) now / RISE_MILLIS;
    }
}
