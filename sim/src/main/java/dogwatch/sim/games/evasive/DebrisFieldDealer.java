package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Deals a stretch that can be flown. It draws a safe course first and puts the gate at its end. Then it has debris
 * scattered over the other ways to that gate.
 */
final class DebrisFieldDealer {
    /** A gate slows a faster drift across the chart to this many notches, so that one burn can always cancel it. */
    private static final int MOST_CARRIED_NOTCHES = Burn.MOST_ACROSS;

    private static final int DEALS = 12;
    private static final int COURSE_TRIES = 400;
    private static final double ENTRY_SPREAD = 0.14;
    private static final double EDGE_ROOM = 0.05;
    private static final double GATE_ROOM = 0.04;

    /** How far the safe course must swing from the straight line between its ends. */
    private static final double LEAST_SWING = 0.065;

    /** How much cheaper than the safe course another clear one may be, before the stretch is dealt again. */
    private static final int SHORT_CUT_FUEL = 2;

    private static final double FAINTEST_PATCH = 2.0 / 3;

    private final EvasiveOptions options;
    private final EvasiveOptions.Route route;
    private final Vec notch;
    private final int routeFuel;
    private final double margin;
    private final double gateHalfWidth;
    private final double fastest;
    private final int patches;
    private final double patchRadius;

    DebrisFieldDealer(Setup<EvasiveOptions> setup) {
        options = setup.options();
        route = options.route();
        EvasiveOptions.Handicaps handicaps = options.handicaps();
        double thrust = 1 - handicaps.weakerBurns() * setup.intensity(ModifierType.DAMAGE);
        notch = new Vec(options.ship().notchAlong(), options.ship().notchAcross()).times(thrust);
        routeFuel = Math.min(route.allowance() - 1, (int) Math.round(route.fuel() / thrust));
        // Weaker burns are also finer ones. The margin shrinks with them, or damage would make the run easier.
        margin = route.margin() * thrust;
        gateHalfWidth =
                route.gateHalfWidth() * (1 - handicaps.narrowerGate() * setup.intensity(ModifierType.LOW_POWER));
        fastest = options.debris().fastest() * (1 + handicaps.fasterDrift() * setup.intensity(ModifierType.STRESS));
        double jamming = setup.intensity(ModifierType.JAMMING);
        patches = handicaps.patchesAt(jamming);
        patchRadius = handicaps.patchRadius() * Numbers.lerp(FAINTEST_PATCH, 1, jamming);
    }

    DebrisField first(Rng rng) {
        return deal(rng.nextInt(3) - 1, rng);
    }

    /** Deals the stretch beyond a gate, which the ship enters with the sideways drift that it had. */
    DebrisField after(Course flown, Rng rng) {
        long notches = Math.round(flown.lastLeg().velocity().y() / notch.y());
        return deal((int) Numbers.clamp((double) notches, -MOST_CARRIED_NOTCHES, MOST_CARRIED_NOTCHES), rng);
    }

    private DebrisField deal(int driftNotches, Rng rng) {
        DebrisField best = attempt(driftNotches, rng);
        for (int deal = 1; deal < DEALS && faults(best) > 0; deal++) {
            DebrisField other = attempt(driftNotches, rng);
            if (faults(other) < faults(best)) {
                best = other;
            }
        }
        return best.withHidden(hide(best, rng));
    }

    /** Counts what makes a stretch easier than it should be: a short cut, and things that found no place. */
    private int faults(DebrisField stretch) {
        int shortCut = Math.max(0, route.fuel() - SHORT_CUT_FUEL - stretch.leastFuel());
        int unplaced = options.debris().rocks()
                - stretch.rocks().size()
                + patches
                - stretch.blindPatches().size();
        return shortCut + unplaced;
    }

    private DebrisField attempt(int driftNotches, Rng rng) {
        EvasiveOptions.Ship ship = options.ship();
        double drift = driftNotches * notch.y();
        double entry =
                EvasiveView.HEIGHT / 2 - drift * ship.legSeconds() / 2 + rng.between(-ENTRY_SPREAD, ENTRY_SPREAD);
        Helm helm = new Helm(new Vec(Helm.START_X, entry), new Vec(ship.cruise(), drift), notch, ship.legSeconds());
        Course proof = safeCourse(helm, driftNotches, rng);
        Gate gate = new Gate(proof.lastLeg().to().y() + rng.between(-0.5, 0.5) * gateHalfWidth, gateHalfWidth);

        DebrisScatter scatter =
                new DebrisScatter(proof, helm.coursesTo(gate, Math.max(routeFuel, route.fuel() + 1)), margin, rng);
        List<DriftingObject> rocks = scatter.rocks(options.debris(), fastest);
        List<DriftingObject> blind = scatter.blindPatches(patches, patchRadius);
        DriftingObject pod = scatter.pod(options.debris().podRadius(), fastest / 2);
        return new DebrisField(helm, gate, rocks, blind, List.of(), pod, proof, scatter.leastFuel());
    }

    private Course safeCourse(Helm helm, int driftNotches, Rng rng) {
        for (int tries = 0; tries < COURSE_TRIES; tries++) {
            List<Burn> burns = randomBurns(rng);
            if (burns.stream().allMatch(Burn::withinLimits)) {
                Course course = helm.course(burns);
                if (hasRoom(course) && swing(course) >= LEAST_SWING) {
                    return course;
                }
            }
        }
        // Cancelling the drift flies straight across from the entry, which always fits the chart and the tank.
        return helm.course(List.of(new Burn(0, -driftNotches), Burn.NONE, Burn.NONE));
    }

    /** Spends the route's fuel at random. */
    private List<Burn> randomBurns(Rng rng) {
        int alongFuel = rng.nextInt(Math.min(route.mostAlong(), routeFuel) + 1);
        int[] along = share(alongFuel, Helm.BURNS - 1, rng);
        int[] across = share(routeFuel - alongFuel, Helm.BURNS, rng);
        return IntStream.range(0, Helm.BURNS)
                .mapToObj(index -> new Burn(along[index], across[index]))
                .toList();
    }

    /** Shares notches among the first burns, each of which points one way or the other. */
    private static int[] share(int notches, int burns, Rng rng) {
        int[] shares = new int[Helm.BURNS];
        for (int count = 0; count < notches; count++) {
            shares[rng.nextInt(burns)]++;
        }
        for (int index = 0; index < burns; index++) {
            shares[index] *= rng.chance(0.5) ? 1 : -1;
        }
        return shares;
    }

    private boolean hasRoom(Course course) {
        return course.legs().stream().allMatch(leg -> inside(leg.to(), EDGE_ROOM))
                && inside(course.lastLeg().to(), GATE_ROOM + 1.5 * gateHalfWidth);
    }

    private static boolean inside(Vec point, double room) {
        return Numbers.inRange(point.y(), room, EvasiveView.HEIGHT - room);
    }

    private static double swing(Course course) {
        Vec from = course.at(0);
        Vec line = course.lastLeg().to().minus(from);
        return course.legs().stream()
                .map(leg -> leg.from().minus(from))
                .mapToDouble(turn -> Math.abs(turn.y() - line.y() * turn.x() / line.x()))
                .max()
                .orElseThrow();
    }

    /** Draws the rocks that lie still, wholly inside the blind patches. */
    List<DriftingObject> hide(DebrisField stretch, Rng rng) {
        List<DriftingObject> hidden = new ArrayList<>();
        for (DriftingObject patch : stretch.blindPatches()) {
            if (rng.chance(options.handicaps().hiddenChance())) {
                double radius = Math.min(options.debris().largest(), patch.radius());
                Vec at = patch.start().plus(DebrisScatter.heading(rng).times(rng.between(0, patch.radius() - radius)));
                hidden.add(new DriftingObject(stretch.rocks().size() + hidden.size(), at, Vec.ZERO, radius));
            }
        }
        return List.copyOf(hidden);
    }
}
