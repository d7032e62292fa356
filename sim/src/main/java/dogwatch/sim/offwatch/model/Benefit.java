package dogwatch.sim.offwatch.model;

/** A gain that is capped in each break between watches. */
public enum Benefit {
    VEGETABLES(150),
    FISH(12),
    MEALS(6),
    /** Credits from the quartermaster. */
    SALES(200),
    /** Credits won or earned in the lounge. */
    WINNINGS(200),
    MORALE(20),
    CHARISMA(1),
    /** Repairs that a part shortens, in the watch that follows. */
    REPAIRS(3);

    private final int cap;

    Benefit(int cap) {
        this.cap = cap;
    }

    public int cap() {
        return cap;
    }

    /** The amount of a benefit that has been received in this break. */
    public record Had(Benefit benefit, int amount) {}
}
