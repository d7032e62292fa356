package dogwatch.sim.offwatch.model;

import dogwatch.sim.offwatch.Item;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * One person's off-watch state. Hunger and health run from 0 to 100.
 *
 * @param charm earned charisma, not counting equipment
 * @param calm the share of stress that their meals will take off, until the watch ends
 * @param equipment at most one item of each kind, which still counts as part of the stores
 */
@RecordBuilder
public record Shipmate(
        PersonId who, int credits, double hunger, double health, int charm, double calm, List<Item> equipment)
        implements ShipmateBuilder.With {
    public static final int FULL = 100;
    public static final int MOST_CHARM = 10;
    public static final int UNIFORM_CHARISMA = 2;

    /** The hunger at which a person walks slowly, and lowers morale when the watch ends. */
    public static final int FAMISHED = 75;

    public static final int FIRST_CREDITS = 20;
    private static final int FIRST_HUNGER = 40;

    public Shipmate {
        equipment = List.copyOf(equipment);
    }

    /** Creates a person with no credits. Their first credits are paid separately, so that the ledger shows them. */
    public static Shipmate newcomer(PersonId who) {
        return new Shipmate(who, 0, FIRST_HUNGER, FULL, 0, 0, List.of());
    }

    public int charisma() {
        return charm + (equipment.contains(Item.DRESS_UNIFORM) ? UNIFORM_CHARISMA : 0);
    }

    public boolean famished() {
        return hunger >= FAMISHED;
    }

    /** Returns the share of stress that they do not feel. Poor health reduces the benefit of a meal. */
    public double relief() {
        return calm * health / FULL;
    }

    public Optional<Item> equipped(Item.Kind kind) {
        return equipment.stream().filter(item -> item.kind() == kind).findFirst();
    }
}
