package dogwatch.sim.games.triangulation;

import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where the source can still be, from what the scope shows. Every probe that would hear a place must have an arc over it. */
final class Deduction {

    private static final double ARC_STEP = 0.006;
    private static final double GRID_STEP = 0.035;
    private static final List<Double> ACROSS = List.of(-0.66, 0.0, 0.66);

    /** A patch of places that fit every reading, and how many probes have an arc over it. */
    record Suspect(Vec at, int probes, int size) {}

    private final SearchArea area;
    private final List<Probe> probes;
    private final List<Vec> marked = new ArrayList<>();
    private final List<Vec> unheard = new ArrayList<>();

    Deduction(SearchArea area, List<Probe> probes) {
        this.area = area;
        this.probes = List.copyOf(probes);
        probes.forEach(probe -> probe.readings().forEach(reading -> followArc(probe, reading)));
        SearchArea.Disc cloud = area.cloud();
        int steps = (int) (cloud.radius() / GRID_STEP);
        for (int row = -steps; row <= steps; row++) {
            for (int column = -steps; column <= steps; column++) {
                Vec place = cloud.at().plus(new Vec(column, row).times(GRID_STEP));
                if (area.mayHoldSource(place) && hearers(place) == 0) {
                    unheard.add(place);
                }
            }
        }
    }

    private void followArc(Probe probe, Probe.Reading reading) {
        int steps = (int) Math.ceil(reading.range() * probe.bearingError() / ARC_STEP);
        for (int step = -steps; step <= steps; step++) {
            for (double across : ACROSS) {
                Vec place = probe.pointOf(reading, step / (steps + 0.5), across);
                if (area.mayHoldSource(place) && fits(place, probe) && area.hears(probe.at(), place)) {
                    marked.add(place);
                }
            }
        }
    }

    private boolean fits(Vec place, Probe own) {
        for (Probe probe : probes) {
            if (!probe.at().equals(own.at()) && !probe.marks(place) && area.hears(probe.at(), place)) {
                return false;
            }
        }
        return true;
    }

    private int hearers(Vec place) {
        int count = 0;
        for (Probe probe : probes) {
            count += area.hears(probe.at(), place) ? 1 : 0;
        }
        return count;
    }

    SearchArea area() {
        return area;
    }

    List<Probe> probes() {
        return probes;
    }

    /** Returns a sample of the places in the cloud that no probe has heard. */
    List<Vec> unheard() {
        return unheard;
    }

    /** Returns the patches that are left, the best supported first. Each is small enough for one fix. */
    List<Suspect> suspects() {
        List<Suspect> suspects = new ArrayList<>();
        List<Vec> left = new ArrayList<>(marked);
        while (!left.isEmpty()) {
            Vec first = left.get(0);
            Predicate<Vec> near = place -> place.distanceTo(first) <= 2 * area.tolerance();
            List<Vec> patch = left.stream().filter(near).toList();
            left.removeIf(near);
            Vec middle = middleOf(patch);
            suspects.add(new Suspect(middle, hearers(middle), patch.size()));
        }
        suspects.sort(Comparator.comparingInt(Suspect::probes)
                .thenComparingInt(Suspect::size)
                .reversed());
        return suspects;
    }

    /** Returns the fix that cannot miss, if the whole cloud has been heard and only one small patch is left. */
    Optional<Vec> certain() {
        if (marked.isEmpty() || !unheard.isEmpty()) {
            return Optional.empty();
        }
        Vec middle = middleOf(marked);
        return Optional.of(middle)
                .filter(fix -> marked.stream().allMatch(place -> place.distanceTo(fix) <= area.tolerance()));
    }

    private static Vec middleOf(List<Vec> places) {
        return places.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / places.size());
    }
}
