package dogwatch.sim.offwatch;

import dogwatch.sim.offwatch.cup.Cup;
import java.util.List;

/**
 * What an off-watch activity gives its game. The kit is the items reserved from the stores until the game is settled.
 */
public sealed interface ActivityInput {
    List<Goods> kit();

    /** The input for cooking. The kit is all the food in the stores. Unknown recipes can still be discovered. */
    record Cooking(List<Goods> kit, List<Recipe> known) implements ActivityInput {}

    /** The input for farming. The kit is seeds. */
    record Farming(List<Goods> kit) implements ActivityInput {}

    /** The input for fishing. The kit is hooks, at least one for each angler. */
    record Fishing(List<Goods> kit, FishingWater water) implements ActivityInput {}

    /** The input for hunting. The kit is ammunition, and the weapon cannot be lost. */
    record Hunting(List<Goods> kit, Quarry quarry, Item weapon) implements ActivityInput {}

    /**
     * The input for a lounge game, where credits are at stake instead of goods.
     *
     * @param patrons one for each seat that a person has, in seat order
     * @param stable the racing animals after the last races; empty until there has been a race
     */
    record Lounge(List<LoungePlayer> patrons, List<RaceAnimal> stable) implements ActivityInput {
        @Override
        public List<Goods> kit() {
            return List.of();
        }
    }

    /** The input for a gym game, where nothing is at stake but the cup. */
    record Sport(Cup cup) implements ActivityInput {
        @Override
        public List<Goods> kit() {
            return List.of();
        }
    }

    /** The input for lockpicking. The kit is clips, and the contents are gained if the lock opens. */
    record Lockpicking(List<Goods> kit, List<Goods> contents) implements ActivityInput {}
}
