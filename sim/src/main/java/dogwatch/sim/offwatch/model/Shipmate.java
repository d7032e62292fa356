package dogwatch.sim.offwatch.model;

import dogwatch.sim.offwatch.Item;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * A person's own affairs. Hunger and health run from 0 to 100.
 *
 * @param charm charisma that has been earned, without what is worn
 * @param calm the share of stress that their meals will take off, until the watch ends
 * @param equipment at most one of each kind, each of which stays on the stores' books
 */
@RecordBuilder
public record Shipmate(
        PersonId who, int credits, double hunger, double health, int charm, double calm, List<Item> equipment)
        implements ShipmateBuilder.With {
    public static final int FULL = 100;
    public static final int MOST_CHARM = 10;
    public static final int UNIFORM_CHARISMA = 2;

    /** From here on a person walks slowly, and drags morale down when the watch ends. */
    public static final int FAMISHED = 75;

    public static final int FIRST_CREDITS = 20;
    private static final int FIRST_HUNGER = 40;

    public Shipmate {
        equipment = List.copyOf(equipment);
    }

    /** With an empty purse: the first credits are paid in through the ledger. */
    public static Shipmate newcomer(PersonId who) {
        return new Shipmate(who, 0, FIRST_HUNGER, FULL, 0, 0, List.of());
    }

    public int charisma() {
        return charm + (equipment.contains(Item.DRESS_UNIFORM) ? UNIFORM_CHARISMA : 0);
    }

    public boolean famished() {
        return hunger >= FAMISHED;
    }

    /** The share of stress that they do not feel. Being ill undoes a good meal. */
    public double relief() {
        return calm * health / FULL;
    }

    public Optional<Item> equipped(Item.Kind kind) {
        return equipment.stream().filter(item -> item.kind() == kind).findFirst();
    }
}
