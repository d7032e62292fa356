package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.DealText;
import dogwatch.sim.games.bargain.model.RunEvent;

/** A deal that the player holds: its terms, and one counter that it may use. */
public final class HeldDeal {
    /** A deal's two halves, and whether its counter is worth showing. */
    public record Clauses(DealHook benefit, DealHook cost, boolean counts) {}

    public final RunWorld world;
    public final BargainOptions.Terms terms;
    public int counter;
    final DealText card;
    boolean counts;

    HeldDeal(RunWorld world, BargainOptions.Terms terms) {
        this.world = world;
        this.terms = terms;
        this.card = DealText.of(terms);
    }

    public void showBenefit() {
        world.report(new RunEvent.DealActed(terms.deal(), false));
    }

    public void showCost() {
        world.report(new RunEvent.DealActed(terms.deal(), true));
    }
}
