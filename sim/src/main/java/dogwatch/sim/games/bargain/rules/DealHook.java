package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.Loot;
import java.util.List;

/**
 * One half of a deal: its benefit or its cost. Hooks apply in the order in which their deals were taken, benefit first.
 * The methods down to {@link #taken} are also used for the view's forecasts, so they must have no side effects.
 */
public interface DealHook {
    /** What the player did with a turn. An invalid input is a fumble. */
    enum ActionKind {
        MOVE,
        ATTACK,
        WAIT,
        FUMBLE
    }

    default int attack(int attack) {
        return attack;
    }

    default int sight(int radius) {
        return radius;
    }

    default int reach(int cells) {
        return cells;
    }

    default boolean sensesAll() {
        return false;
    }

    /** Returns whether hits on a sleeping or off-balance enemy do their extra damage. */
    default boolean allowsOpenings() {
        return true;
    }

    /** Returns the other enemies that an attack on the target also hits. */
    default List<Creature> sweeps(Creature target) {
        return List.of();
    }

    /** Returns the enemies that a step to the cell hits in passing. */
    default List<Creature> grazes(Cell to) {
        return List.of();
    }

    /** Returns the health that a step to the cell costs. */
    default int toll(Cell to) {
        return 0;
    }

    default int dealt(Creature target, ActionKind deed, int damage) {
        return damage;
    }

    default int taken(Creature attacker, int damage) {
        return damage;
    }

    default int experience(int points) {
        return points;
    }

    default int stairHealing(int health) {
        return health;
    }

    default void signed() {}

    default void floorEntered() {}

    /** Called after each of the player's hits. The target may be dead. */
    default void struck(Creature target) {}

    /** Called after an enemy hits the player. */
    default void wounded(Creature attacker) {}

    default void killed(Creature victim) {}

    /** Returns what the loot that the player is collecting turns into. */
    default Loot collecting(Loot loot) {
        return loot;
    }

    default void acted(ActionKind deed) {}

    default void turnEnded() {}

    /** Called when the player's health runs out, as a last chance to restore some. */
    default void dying() {}
}
