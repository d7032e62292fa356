package dogwatch.stations.offwatch;

import dogwatch.sim.deck.life.Benefit;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Find;
import dogwatch.sim.deck.life.Shipmate;

/** What is most worth doing next, so that the deck explains itself. */
enum Advice {
    LOOT,
    EAT,
    COOK,
    PICK,
    GATHER,
    REST;

    static Advice on(DeckLife life, Shipmate person) {
        boolean fed = person.calm() > 0;
        if (!life.finds(Find.Carcass.class).isEmpty()) {
            return LOOT;
        } else if (!fed && life.larder().stream().anyMatch(dish -> dish.harm(life.now()) == 0)) {
            return EAT;
        } else if (!fed
                && life.left(Benefit.MEALS) > 0
                && life.goods().stream().anyMatch(goods -> goods.item().food() && !goods.rotten())) {
            return COOK;
        } else if (!life.finds(Find.Crate.class).isEmpty()) {
            return PICK;
        }
        return life.left(Benefit.VEGETABLES) + life.left(Benefit.FISH) > 0 ? GATHER : REST;
    }
}
