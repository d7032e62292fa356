package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.Card;
import dogwatch.sim.games.bargain.model.Event;

/** A deal that the player holds: its figures, and the one number that it may remember. */
public final class Pact {
    /** A deal's two halves, and whether its counter is worth showing. */
    public record Clauses(Hook benefit, Hook cost, boolean counts) {}

    public final World world;
    public final BargainOptions.Terms terms;
    public int counter;
    final Card card;
    boolean counts;

    Pact(World world, BargainOptions.Terms terms) {
        this.world = world;
        this.terms = terms;
        this.card = Card.of(terms);
    }

    public void showBenefit() {
        world.tell(new Event.DealActed(terms.deal(), false));
    }

    public void showCost() {
        world.tell(new Event.DealActed(terms.deal(), true));
    }
}
