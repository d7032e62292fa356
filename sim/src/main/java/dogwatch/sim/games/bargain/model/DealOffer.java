package dogwatch.sim.games.bargain.model;

import java.util.List;

/** Three deals to choose from. */
public record DealOffer(Occasion occasion, List<DealId> deals) {
    public static final int SIZE = 3;

    /** When an offer is made. One at the start of a floor cannot be refused. */
    public enum Occasion {
        FLOOR_START,
        LEVEL_UP
    }

    public DealOffer {
        deals = List.copyOf(deals);
    }

    public boolean mustChoose() {
        return occasion == Occasion.FLOOR_START;
    }

    public boolean canSkip() {
        return !mustChoose();
    }
}
