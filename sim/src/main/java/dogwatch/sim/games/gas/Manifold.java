package dogwatch.sim.games.gas;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle: the bottles, the pipes and the mix that the cabin needs. Its methods say what each valve does.
 *
 * @param bottles each bottle's measures, in the order in which they come out
 * @param valves the taps from left to right, and then the outlets from left to right
 * @param tankSize the most that a holding tank takes
 * @param cabinSize the most that the cabin takes
 * @param scrubs how many times the scrubber can be used
 */
public record Manifold(
        List<List<GasAmount>> bottles, List<Valve> valves, int tankSize, int cabinSize, int scrubs, GasAmount target) {
    public Manifold {
        bottles = bottles.stream().map(List::copyOf).toList();
        valves = List.copyOf(valves);
    }

    public GasLevels untouched() {
        return new GasLevels(
                Collections.nCopies(bottles.size(), 0), GasAmount.EMPTY, GasAmount.EMPTY, GasAmount.EMPTY, 0);
    }

    public int sizeOf(Tank tank) {
        return tank == Tank.CABIN ? cabinSize : tankSize;
    }

    public boolean has(Tank tank) {
        return valves.stream().anyMatch(valve -> valve.to() == tank);
    }

    /** Returns whether the valve has gas behind it, and a scrubber that is not used up. */
    public boolean canOpen(GasLevels now, Valve valve) {
        if (valve instanceof Valve.Outlet outlet) {
            return now.in(outlet.from()).total() > 0 && !(outlet.scrubs() && now.scrubs() == scrubs);
        }
        int bottle = ((Valve.Tap) valve).bottle();
        return now.drawn().get(bottle) < bottles.get(bottle).size();
    }

    /** Returns the gas that a valve which can be opened would deliver. */
    public GasAmount delivery(GasLevels now, Valve valve) {
        if (valve instanceof Valve.Outlet outlet) {
            return outlet.filter(now.in(outlet.from()));
        }
        int bottle = ((Valve.Tap) valve).bottle();
        return bottles.get(bottle).get(now.drawn().get(bottle));
    }

    /** Returns where the gas is after opening a valve which can be opened, even if that causes an accident. */
    public GasLevels open(GasLevels now, Valve valve) {
        GasLevels filled = now.with(valve.to(), now.in(valve.to()).plus(delivery(now, valve)));
        if (valve instanceof Valve.Outlet outlet) {
            GasLevels emptied = filled.with(outlet.from(), GasAmount.EMPTY);
            return outlet.scrubs() ? emptied.afterScrubbing() : emptied;
        }
        return filled.afterDrawing(((Valve.Tap) valve).bottle());
    }

    /** Returns what goes wrong when the tank holds this mix, or null if it is safe. */
    public @Nullable TankAccident accident(Tank tank, GasAmount mix) {
        if (mix.total() > sizeOf(tank)) {
            return TankAccident.BURST;
        }
        return mix.burns() ? TankAccident.FIRE : null;
    }

    /** Returns whether a valve can be opened with no accident, and without putting too much of a gas in the cabin. */
    public boolean harmless(GasLevels now, Valve valve) {
        if (!canOpen(now, valve)) {
            return false;
        }
        GasAmount after = now.in(valve.to()).plus(delivery(now, valve));
        return accident(valve.to(), after) == null && (valve.to() != Tank.CABIN || after.fitsIn(target));
    }

    /** Returns the number of the valve that an arrow key leads to. Taps make one row, and outlets another. */
    public int neighbour(int from, Direction direction) {
        Valve valve = valves.get(from);
        int taps = (int) valves.stream().filter(Valve.Tap.class::isInstance).count();
        if (direction.rows() == 0) {
            int first = from < taps ? 0 : taps;
            int row = from < taps ? taps : valves.size() - taps;
            return first + Math.floorMod(from - first + direction.columns(), row);
        }
        if (valve instanceof Valve.Outlet outlet) {
            return direction == Direction.DOWN ? from : firstTapInto(outlet.from());
        }
        if (direction == Direction.UP || taps == valves.size()) {
            return from;
        }
        return valve.to() == Tank.B ? valves.size() - 1 : taps;
    }

    private int firstTapInto(Tank tank) {
        return valves.indexOf(Lists.find(valves, valve -> valve.to() == tank));
    }

    Manifold needing(GasAmount mix, int newCabinSize) {
        return new Manifold(bottles, valves, tankSize, newCabinSize, scrubs, mix);
    }

    Manifold withBottles(List<List<GasAmount>> others) {
        return new Manifold(others, valves, tankSize, cabinSize, scrubs, target);
    }

    void digest(Digest out) {
        bottles.forEach(bottle -> bottle.forEach(measure -> measure.digest(out)));
        valves.forEach(valve -> out.add(valve.to()));
        target.digest(out);
    }
}
