package dogwatch.sim.games.triangulation;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Deals boards, and keeps only those on which reasoning alone finds the source with a fair share of the probes. */
final class BoardDealer {

    /** The shipped options never come near this. It stops a recording with odd options from dealing for ever. */
    private static final int MOST_DEALS = 2000;

    private static final int MOST_PLACINGS = 200;
    private static final double SMALLEST_ROCK = 0.018;
    private static final double LARGEST_ROCK = 0.036;
    private static final double APART = 0.085;
    private static final double SIDEWAYS = 0.12;

    /** The shares of the cloud's radius within which rocks, the source and the reflectors lie. */
    private static final double ROCK_ZONE = 0.95;

    private static final double SOURCE_ZONE = 0.88;
    private static final double REFLECTOR_ZONE = 0.75;
    private static final double DEPTH_SPREAD = 0.25;

    private final TriangulationOptions.Cloud cloud;
    private final TriangulationOptions.Hearing hearing;
    private final int echoes;
    private final int fairShare;
    private final double tolerance;
    private final double scatter;

    BoardDealer(Setup<TriangulationOptions> setup) {
        TriangulationOptions options = setup.options();
        TriangulationOptions.Handicaps full = options.handicaps();
        TriangulationOptions.Hearing usual = options.hearing();
        double error = 1 + full.extraError() * setup.intensity(ModifierType.DAMAGE);
        cloud = options.cloud();
        hearing = new TriangulationOptions.Hearing(
                usual.reach() * (1 - full.reachCut() * setup.intensity(ModifierType.LOW_POWER)),
                usual.bearingError() * error,
                usual.rangeError() * error);
        echoes = cloud.echoes() + (int) Math.ceil(full.echoes() * setup.intensity(ModifierType.JAMMING));
        fairShare = options.probes() / options.sources();
        tolerance = cloud.tolerance() * (1 - full.toleranceCut() * setup.intensity(ModifierType.STRESS));
        scatter = full.scatter() * setup.intensity(ModifierType.GLITCH);
    }

    DealtBoard deal(Rng rng) {
        DealtBoard site = hiddenIn(area(rng), rng);
        for (int deals = 1;
                deals < MOST_DEALS
                        && (exposure(site) > cloud.exposure() || solve(site).isEmpty());
                deals++) {
            site = hiddenIn(area(rng), rng);
        }
        return site;
    }

    private static double exposure(DealtBoard site) {
        List<Vec> spots = ProbePlanner.spotsRound(site.area());
        return (double) spots.stream()
                        .filter(spot -> site.area().hears(spot, site.source()))
                        .count()
                / spots.size();
    }

    /** Returns where to aim each probe and then the fix, or empty if reasoning cannot be sure of the source. */
    Optional<List<Vec>> solve(DealtBoard site) {
        List<Vec> aims = new ArrayList<>();
        List<Probe> probes = new ArrayList<>();
        Deduction known = new Deduction(site.area(), probes);
        while (probes.size() < fairShare && known.certain().isEmpty()) {
            Vec aim = ProbePlanner.bestSpot(known, () -> 1);
            aims.add(aim);
            probes.add(site.listen(site.landing(aim, probes.size()), probes.size()));
            known = new Deduction(site.area(), probes);
        }
        return known.certain()
                .filter(fix -> fix.distanceTo(site.source()) <= tolerance)
                .map(fix -> Lists.plus(aims, fix));
    }

    private SearchArea area(Rng rng) {
        Vec middle = new Vec(0.5 + rng.between(-SIDEWAYS, SIDEWAYS), SearchArea.HEIGHT / 2);
        SearchArea.Disc disc = new SearchArea.Disc(middle, cloud.radius());
        List<Vec> taken = new ArrayList<>();
        List<SearchArea.Disc> rocks = new ArrayList<>();
        for (int rock = 0; rock < cloud.rocks(); rock++) {
            rocks.add(
                    new SearchArea.Disc(place(disc, ROCK_ZONE, taken, rng), rng.between(SMALLEST_ROCK, LARGEST_ROCK)));
        }
        return new SearchArea(disc, rocks, hearing.reach(), tolerance);
    }

    DealtBoard hiddenIn(SearchArea area, Rng rng) {
        List<Vec> taken =
                new ArrayList<>(area.rocks().stream().map(SearchArea.Disc::at).toList());
        Vec source = place(area.cloud(), SOURCE_ZONE, taken, rng);
        List<DealtBoard.Reflector> reflectors = new ArrayList<>();
        for (int echo = 0; echo < echoes; echo++) {
            reflectors.add(new DealtBoard.Reflector(
                    place(area.cloud(), REFLECTOR_ZONE, taken, rng),
                    (echo % 2 == 0 ? -1 : 1) * cloud.echoDepth() * (1 + rng.between(-DEPTH_SPREAD, DEPTH_SPREAD))));
        }
        return new DealtBoard(area, source, reflectors, hearing, scatter, rng.nextLong());
    }

    /** Picks a place that is clear of those already taken, if there is room, and takes it. */
    private static Vec place(SearchArea.Disc disc, double zone, List<Vec> taken, Rng rng) {
        Vec chosen = Stream.generate(() -> somewhereIn(disc, zone, rng))
                .limit(MOST_PLACINGS)
                .filter(place -> taken.stream().allMatch(other -> other.distanceTo(place) >= APART))
                .findFirst()
                .orElseGet(() -> somewhereIn(disc, zone, rng));
        taken.add(chosen);
        return chosen;
    }

    private static Vec somewhereIn(SearchArea.Disc disc, double zone, Rng rng) {
        return disc.at()
                .plus(SearchArea.direction(rng.between(0, 2 * Math.PI))
                        .times(disc.radius() * zone * Math.sqrt(rng.nextDouble())));
    }
}
