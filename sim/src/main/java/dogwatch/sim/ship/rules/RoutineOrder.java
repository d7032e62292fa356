package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Order;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.Consumer;

/**
 * An order that the captain might give.
 *
 * @param key the suffix of its message keys
 * @param subject the argument for its title
 * @param stake the system that gains a little when it is met, and suffers when it is not
 * @param setUp creates whatever the order is about, such as a contact, once it has been given
 */
@RecordBuilder
public record RoutineOrder(String key, Message subject, SystemId stake, Order order, Consumer<ShipTransaction> setUp)
        implements RoutineOrderBuilder.With {
    /** Seconds for which an order's goals must hold. */
    public static final int SHORT_HOLD = 5;

    public static final int HOLD = 10;
    public static final int LONG_HOLD = 20;

    /** Percent of a system's output. */
    public static final int BURN_OUTPUT = 150;

    public static final int BOOSTED_OUTPUT = 130;

    public static RoutineOrder of(String key, SystemId stake, Order order) {
        return new RoutineOrder(key, Message.literal(""), stake, order, ship -> {});
    }
}
