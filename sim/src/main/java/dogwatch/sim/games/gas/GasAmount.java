package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Digest;

/** An amount of gas, in whole units of each kind. */
public record GasAmount(int oxygen, int nitrogen, int fuel) {
    public static final GasAmount EMPTY = new GasAmount(0, 0, 0);

    public int total() {
        return oxygen + nitrogen + fuel;
    }

    public GasAmount plus(GasAmount other) {
        return new GasAmount(oxygen + other.oxygen, nitrogen + other.nitrogen, fuel + other.fuel);
    }

    public GasAmount minus(GasAmount other) {
        return new GasAmount(oxygen - other.oxygen, nitrogen - other.nitrogen, fuel - other.fuel);
    }

    /** Returns whether this mix catches fire in a tank. The bottles are too cold for anything to burn in them. */
    public boolean burns() {
        return fuel > 0 && oxygen > nitrogen;
    }

    /** Returns whether more gas could still turn this mix into the other. */
    public boolean fitsIn(GasAmount other) {
        return oxygen <= other.oxygen && nitrogen <= other.nitrogen && fuel <= other.fuel;
    }

    /** Returns how many units would have to be added or removed to make the other mix. */
    public int distanceTo(GasAmount other) {
        return Math.abs(oxygen - other.oxygen) + Math.abs(nitrogen - other.nitrogen) + Math.abs(fuel - other.fuel);
    }

    void digest(Digest out) {
        out.add(oxygen).add(nitrogen).add(fuel);
    }
}
