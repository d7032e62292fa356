package dogwatch.sim.games.coolant;

import dogwatch.sim.engine.Digest;

/** One share, from 0 to 1, for each loop: how far its valve is open, or how much of the pump it gets. */
public record Valves(double primary, double secondary) {
    static final Valves SHUT = new Valves(0, 0);

    /** Returns the flow through valves opened this far. If they ask for more than the pump gives, both get less. */
    public Valves flows() {
        double demand = Math.max(1, primary + secondary);
        return new Valves(primary / demand, secondary / demand);
    }

    void digest(Digest out) {
        out.add(primary).add(secondary);
    }
}
