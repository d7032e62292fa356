package dogwatch.sim.games.triangulation;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One dealt board, with its secrets.
 *
 * @param hearing the options' hearing, as the modifiers leave it
 * @param noise the seed of the errors in every probe's landing and readings
 */
record DealtBoard(
        SearchArea area,
        Vec source,
        List<Reflector> reflectors,
        TriangulationOptions.Hearing hearing,
        double scatter,
        long noise) {

    /** The truth is kept this far inside its arc, so that it never lies on the very edge. */
    private static final double LARGEST_ERROR = 0.8;

    /** Something that bounces the signal. Its echo seems to lie that far behind it, or in front of it if the depth is negative. */
    record Reflector(Vec at, double depth) {}

    /** Returns where the site's probe with that number lands. One that would stray into the cloud or a rock keeps its course. */
    Vec landing(Vec aim, int number) {
        double angle = new Rng(noise).split("landing " + number).between(0, 2 * Math.PI);
        Vec strayed = aim.plus(SearchArea.direction(angle).times(scatter));
        return area.takesProbe(strayed) ? strayed : aim;
    }

    Probe listen(Vec at, int number) {
        Rng errors = new Rng(noise).split("probe " + number);
        double bearingError = StrictMath.toRadians(hearing.bearingError());
        List<Probe.Reading> readings = new ArrayList<>();
        for (Reflector heard : Lists.plus(reflectors, new Reflector(source, 0))) {
            if (area.hears(at, heard.at())) {
                Vec offset = heard.at().minus(at);
                readings.add(new Probe.Reading(
                        StrictMath.atan2(offset.y(), offset.x())
                                + bearingError * errors.between(-LARGEST_ERROR, LARGEST_ERROR),
                        Math.max(offset.length() + heard.depth(), offset.length() / 2)
                                + hearing.rangeError() * errors.between(-LARGEST_ERROR, LARGEST_ERROR)));
            }
        }
        // The order must not tell which reading is the source.
        readings.sort(Comparator.comparingDouble(Probe.Reading::bearing));
        return new Probe(at, bearingError, hearing.rangeError(), readings);
    }

    void digest(Digest out) {
        source.digest(out);
        reflectors.forEach(reflector -> reflector.at().digest(out.add(reflector.depth())));
        out.add(noise);
    }
}
