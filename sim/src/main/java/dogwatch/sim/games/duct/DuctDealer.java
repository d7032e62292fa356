package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Rng;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Deals a match's ducts. Every deal has a harmless way to all of the faults. It deals again until that way has the wanted length, passes
 * several live cables, needs a shutter, and crosses a vent that a longer way avoids.
 */
final class DuctDealer {
    /** Options that no deal can meet get the best of this many. */
    private static final int MOST_MAZES = 3000;

    private static final int MOST_GATE_TRIES = 6;

    private static final int SPARE_STEPS = 2;
    private static final int LEAST_STEPS_APART = 4;

    /** The true map and the crawler's first square, with the number of ways in which they fall short of the options. */
    record Deal(DuctMap map, int start, int flaws) {}

    private final DuctOptions.Layout layout;
    private final Rng rng;

    DuctDealer(DuctOptions.Layout layout, Rng rng) {
        this.layout = layout;
        this.rng = rng;
    }

    Deal deal() {
        Deal best = attempt();
        for (int tries = 1; best.flaws() > 0 && tries < MOST_MAZES; tries++) {
            best = better(best, attempt());
        }
        return new Deal(stencilled(withSensors(best.map(), best.start()), best.start()), best.start(), best.flaws());
    }

    private static Deal better(Deal first, Deal second) {
        return second.flaws() < first.flaws() ? second : first;
    }

    private Deal attempt() {
        while (true) {
            DuctMap map = withCables(new MazeDealer(layout.columns(), layout.rows(), rng).deal());
            Routes routes = Routes.shortest(map);
            List<Integer> stops = stopsIn(map, routes);
            if (stops.size() > layout.faults()) {
                for (int fault : stops.subList(1, stops.size())) {
                    map = map.with(fault, Fitting.FAULT, 0);
                }
                return gated(map, tourOf(stops, routes));
            }
        }
    }

    private Deal gated(DuctMap map, List<Integer> tour) {
        long cablesPassed = map.holding(Fitting.CABLE).stream()
                .filter(cable -> map.neighbours(cable).stream().anyMatch(tour::contains))
                .count();
        int flaws = missOf(tour) + (2 * cablesPassed < layout.cables() ? 1 : 0);
        Deal best = new Deal(map, tour.get(0), Integer.MAX_VALUE);
        for (int tries = 0; tries < (flaws > 0 ? 1 : MOST_GATE_TRIES) && best.flaws() > 0; tries++) {
            DuctMap next = withGates(map, tour);
            best = better(best, new Deal(next, tour.get(0), flaws + flawsOfGates(next, tour)));
        }
        return best;
    }

    private static List<Integer> tourOf(List<Integer> stops, Routes routes) {
        return routes.tour(stops.get(0), stops.subList(1, stops.size()));
    }

    /** Returns by how many steps the tour is too long or too short. */
    private int missOf(List<Integer> tour) {
        return Math.max(0, Math.abs(tour.size() - 1 - layout.steps()) - SPARE_STEPS);
    }

    private DuctMap withCables(DuctMap maze) {
        DuctMap map = maze;
        for (int square : rng.shuffled(maze.where(Duct::empty)).subList(0, layout.cables())) {
            map = map.with(square, Fitting.CABLE, 0);
        }
        return map;
    }

    /** Returns the start and then the faults, all within reach and well apart. It returns fewer if there is no room. */
    private List<Integer> stopsIn(DuctMap map, Routes routes) {
        List<Integer> stops = List.of();
        int miss = Integer.MAX_VALUE;
        for (int square : rng.shuffled(map.where(Duct::empty))) {
            // Once there are enough, each further square takes a stop's place if that brings the tour nearer to its
            // length.
            int replaced = stops.size() > layout.faults() ? rng.pick(stops) : -1;
            List<Integer> kept = Lists.without(stops, stop -> stop == replaced);
            if (miss > 0
                    && kept.stream()
                            .allMatch(stop ->
                                    Numbers.inRange(routes.cost(square, stop), LEAST_STEPS_APART, Routes.BARRED - 1))) {
                List<Integer> next = Lists.plus(kept, square);
                int nextMiss = next.size() > layout.faults() ? missOf(tourOf(next, routes)) : miss;
                if (nextMiss <= miss) {
                    stops = next;
                    miss = nextMiss;
                }
            }
        }
        return stops;
    }

    private DuctMap withGates(DuctMap bare, List<Integer> tour) {
        List<Integer> places = rng.shuffled(Lists.without(tour, tour.get(0)::equals));
        DuctMap map = bare;
        for (int vent = 0; vent < layout.vents(); vent++) {
            map = withGate(map, places, Fitting.VENT, 0);
        }
        for (int letter = 0; letter < layout.shutters(); letter++) {
            map = withGate(map, places, Fitting.SHUTTER, letter);
        }
        for (int cable = 0; cable < layout.switchedCables(); cable++) {
            map = withGate(map, places, Fitting.SWITCHED_CABLE, rng.nextInt(layout.shutters()));
        }
        return map;
    }

    /** A gate has a safe square on each side to wait on, and a vent is crossed without turning. */
    private static DuctMap withGate(DuctMap map, List<Integer> places, Fitting gate, int letter) {
        return places.stream()
                .filter(square ->
                        map.at(square).empty() && map.at(square).ways().size() == 2)
                .filter(square -> gate != Fitting.VENT || map.at(square).straight())
                .filter(square -> map.neighbours(square).stream()
                        .noneMatch(next -> map.at(next).fitting().isGate()))
                .findFirst()
                .map(square -> map.with(square, gate, letter))
                .orElse(map);
    }

    /** Sensors go anywhere but the start, so that they do not give the way away. */
    private DuctMap withSensors(DuctMap gated, int start) {
        DuctMap map = gated;
        for (int sensor : rng.shuffled(Lists.without(gated.where(Duct::empty), square -> square == start))
                .subList(0, layout.sensors())) {
            map = map.with(sensor, Fitting.SENSOR, 0);
        }
        return map;
    }

    private int flawsOfGates(DuctMap map, List<Integer> tour) {
        int start = tour.get(0);
        List<Integer> faults = map.holding(Fitting.FAULT);
        int missing = layout.vents()
                + layout.shutters()
                + layout.switchedCables()
                - map.where(duct -> duct.fitting().isGate()).size();
        boolean needsShutter =
                avoiding(map, map.holding(Fitting.SHUTTER)).tour(start, faults).isEmpty();
        boolean hasLongWayRound = map.holding(Fitting.VENT).stream()
                .anyMatch(
                        vent -> avoiding(map, List.of(vent)).tour(start, faults).size() > tour.size());
        return missing + (needsShutter ? 0 : 1) + (hasLongWayRound ? 0 : 1);
    }

    static Routes avoiding(DuctMap map, List<Integer> squares) {
        return new Routes(map, square -> squares.contains(square) ? Routes.BARRED : 1);
    }

    /** Marks the start and every empty bend, junction and dead end. Squares of one shape get different stencils while those last. */
    private DuctMap stencilled(DuctMap bare, int start) {
        DuctMap map = bare.with(start, bare.at(start).stencilled(rng.pick(Duct.STENCILS)));
        for (int square :
                rng.shuffled(map.where(duct -> duct.empty() && !duct.straight() && duct.stencil() == Symbol.NONE))) {
            DuctMap soFar = map;
            Duct duct = map.at(square);
            Duct marked = rng.shuffled(Duct.STENCILS).stream()
                    .map(duct::stencilled)
                    .filter(each -> !each.equals(soFar.at(start)))
                    .min(Comparator.comparingInt(each -> Collections.frequency(soFar.ducts(), each)))
                    .orElseThrow();
            map = map.with(square, marked);
        }
        return map;
    }
}
