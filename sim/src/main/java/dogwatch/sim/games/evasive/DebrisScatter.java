package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Places the things in one stretch. Each rock is timed to meet a course that is still open, most often a cheap one,
 * so the obvious ways close first. Nothing comes within the margin of the safe course.
 */
final class DebrisScatter {
    private static final int TRIES = 200;

    /** After this many tries at the cheapest open course, any open course will do. */
    private static final int TRIES_AT_CHEAPEST = 30;

    /** After this many, the rock passes to one side of the safe course, to catch a ship that swings wide. */
    private static final int TRIES_AT_OPEN = 50;

    private static final double WIDEST_FLANK = 0.28;

    /** Of every three rocks, the last is for the flanks from the start. */
    private static final int ROCKS_A_ROUND = 3;

    private static final double EARLIEST_MEETING = 0.2;
    private static final double LATEST_MEETING = 0.9;
    private static final double FIRST_X = 0.17;
    private static final double LAST_X = 0.9;
    private static final double SPACING = 0.015;
    private static final int POD_TRIES = 24;
    private static final double DETOUR_MERIT = 0.4;

    /** The pod's course keeps this share of the safe course's margin, so fetching it is a risk. */
    private static final double POD_MARGIN = 0.6;

    private final Course proof;
    private final double margin;
    private final Rng rng;
    private final List<DriftingObject> placed = new ArrayList<>();

    /** The courses to the gate, cheapest first. */
    private final List<Course> all;

    /** Those that touch nothing so far. The safe course is always one. */
    private final List<Course> open;

    DebrisScatter(Course proof, List<Course> courses, double margin, Rng rng) {
        this.proof = proof;
        this.margin = margin;
        this.rng = rng;
        all = rng.shuffled(courses);
        all.sort(Comparator.comparingInt(Course::fuel));
        open = new ArrayList<>(all);
    }

    List<DriftingObject> blindPatches(int count, double radius) {
        List<DriftingObject> patches = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            block(0, radius, 0).ifPresent(patches::add);
        }
        return List.copyOf(patches);
    }

    /** Returns the rocks, lettered from left to right. */
    List<DriftingObject> rocks(EvasiveOptions.Debris debris, double fastest) {
        List<DriftingObject> rocks = new ArrayList<>();
        for (int count = 1; count <= debris.rocks(); count++) {
            double radius = rng.between(debris.smallest(), debris.largest());
            block(count % ROCKS_A_ROUND == 0 ? TRIES_AT_OPEN : 0, radius, fastest)
                    .ifPresent(rocks::add);
        }
        rocks.sort(Comparator.comparingDouble(rock -> rock.start().x()));
        return IntStream.range(0, rocks.size())
                .mapToObj(id -> {
                    DriftingObject rock = rocks.get(id);
                    return new DriftingObject(id, rock.start(), rock.drift(), rock.radius());
                })
                .toList();
    }

    private Optional<DriftingObject> block(int firstTry, double radius, double fastest) {
        for (int tries = firstTry; tries < TRIES; tries++) {
            DriftingObject thing = tries < TRIES_AT_OPEN
                    ? meeting(tries < TRIES_AT_CHEAPEST ? open.get(0) : rng.pick(open), radius, fastest, radius)
                    : meeting(proof, radius, fastest, WIDEST_FLANK);
            if (fits(thing) && proof.gap(thing) >= margin) {
                placed.add(thing);
                open.removeIf(course -> course.gap(thing) < 0);
                return Optional.of(thing);
            }
        }
        return Optional.empty();
    }

    /**
     * Puts the pod on a clear course. The best place is off the cheapest clear course, so that fetching it costs fuel,
     * and where the cheap ways to it are blocked, so that it does not show the way through.
     */
    DriftingObject pod(double radius, double fastest) {
        List<Course> roomy = open.stream()
                .filter(course -> course.gap(placed) >= margin * POD_MARGIN)
                .toList();
        Course cheapest = open.get(0);
        DriftingObject best = new DriftingObject(0, proof.at(proof.seconds() / 2), Vec.ZERO, radius);
        double bestMerit = -1;
        for (int tries = 0; tries < POD_TRIES; tries++) {
            DriftingObject pod = meeting(rng.pick(roomy), radius, fastest, 0);
            double merit = fits(pod) ? blockedShare(pod) + (cheapest.gap(pod) > 0 ? DETOUR_MERIT : 0) : -1;
            if (merit > bestMerit) {
                best = pod;
                bestMerit = merit;
            }
        }
        return best;
    }

    /** Returns the share of the cheapest courses through the pod that touch something. */
    private double blockedShare(DriftingObject pod) {
        int fuel = Integer.MAX_VALUE;
        int fetching = 0;
        int blocked = 0;
        for (int index = 0; index < all.size() && all.get(index).fuel() <= fuel; index++) {
            Course course = all.get(index);
            if (course.gap(pod) < 0) {
                fuel = course.fuel();
                fetching++;
                blocked += course.gap(placed) < 0 ? 1 : 0;
            }
        }
        return (double) blocked / fetching;
    }

    int leastFuel() {
        return open.get(0).fuel();
    }

    /** Returns something that comes within the given distance of a ship on the course, at a random moment. */
    private DriftingObject meeting(Course course, double radius, double fastest, double distance) {
        double seconds = course.seconds() * rng.between(EARLIEST_MEETING, LATEST_MEETING);
        Vec drift = heading(rng).times(rng.between(fastest / 2, fastest));
        Vec place = course.at(seconds).plus(new Vec(0, rng.between(-distance, distance)));
        return new DriftingObject(0, place.minus(drift.times(seconds)), drift, radius);
    }

    /** Returns whether it starts in plain view, and clear of the ship, the gate and everything else. */
    private boolean fits(DriftingObject thing) {
        Vec at = thing.start();
        double radius = thing.radius();
        return Numbers.inRange(at.x(), FIRST_X + radius, LAST_X - radius)
                && Numbers.inRange(at.y(), radius, EvasiveView.HEIGHT - radius)
                && placed.stream().allMatch(other -> other.start().distanceTo(at) >= other.radius() + radius + SPACING);
    }

    /** Returns a random direction, of length 1. */
    static Vec heading(Rng rng) {
        double angle = rng.between(0, 2 * Math.PI);
        return new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
    }
}
