package dogwatch.sim.games.gas;

/** A valve, and where it sends gas. */
public sealed interface Valve {
    Tank to();

    /** Lets one measure out of a bottle. */
    record Tap(int bottle, Tank to) implements Valve {}

    /** Empties a holding tank. */
    record Outlet(Tank from, Tank to) implements Valve {
        public boolean scrubs() {
            return from == Tank.A;
        }

        public boolean sieves() {
            return from == Tank.B && to == Tank.CABIN;
        }

        /** Returns what is left of a mix after this outlet's filter. */
        public GasAmount filter(GasAmount mix) {
            return new GasAmount(mix.oxygen(), sieves() ? 0 : mix.nitrogen(), scrubs() ? 0 : mix.fuel());
        }
    }
}
