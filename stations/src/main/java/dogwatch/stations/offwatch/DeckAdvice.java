package dogwatch.stations.offwatch;

import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Shipmate;

/** The suggestion of what to do next on the deck, which guides a new player. */
enum DeckAdvice {
    LOOT,
    EAT,
    COOK,
    PICK,
    GATHER,
    REST;

    static DeckAdvice on(DeckState life, Shipmate person) {
        boolean fed = person.calm() > 0;
        if (!life.finds(Discovery.Carcass.class).isEmpty()) {
            return LOOT;
        } else if (!fed && life.larder().stream().anyMatch(dish -> dish.harm(life.now()) == 0)) {
            return EAT;
        } else if (!fed
                && life.left(Benefit.MEALS) > 0
                && life.goods().stream().anyMatch(goods -> goods.item().food() && !goods.rotten())) {
            return COOK;
        } else if (!life.finds(Discovery.Crate.class).isEmpty()) {
            return PICK;
        }
        return life.left(Benefit.VEGETABLES) + life.left(Benefit.FISH) > 0 ? GATHER : REST;
    }
}
