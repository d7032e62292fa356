package dogwatch.sim.offwatch;

import dogwatch.sim.offwatch.cup.Cup;
import java.util.List;

/** What a visit to one place puts before its game. The kit is set aside from the stores until the game is settled. */
public sealed interface ActivityInput {
    List<Goods> kit();

    /** The kit is all the food in the stores. A recipe that is not yet known can still be hit upon. */
    record Cooking(List<Goods> kit, List<Recipe> known) implements ActivityInput {}

    /** The kit is seeds. */
    record Farming(List<Goods> kit) implements ActivityInput {}

    /** The kit is hooks, at least one for each angler. */
    record Fishing(List<Goods> kit, FishingWater water) implements ActivityInput {}

    /** The kit is ammunition. The weapon is never at stake. */
    record Hunting(List<Goods> kit, Quarry quarry, Item weapon) implements ActivityInput {}

    /**
     * In the lounge, where credits are at stake in the place of goods.
     *
     * @param patrons one for each seat that a person has, in seat order
     * @param stable the racing animals as the last visit left them; empty until there has been a race
     */
    record Evening(List<LoungePlayer> patrons, List<RaceAnimal> stable) implements ActivityInput {
        @Override
        public List<Goods> kit() {
            return List.of();
        }
    }

    /** In the gym, where nothing is at stake but the cup. */
    record Sport(Cup cup) implements ActivityInput {
        @Override
        public List<Goods> kit() {
            return List.of();
        }
    }

    /** The kit is clips. The contents are the game's gain if the lock opens. */
    record Lockpicking(List<Goods> kit, List<Goods> contents) implements ActivityInput {}
}
