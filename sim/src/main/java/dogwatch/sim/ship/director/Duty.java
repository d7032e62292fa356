package dogwatch.sim.ship.director;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Order;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.Consumer;

/**
 * An order that the captain might give.
 *
 * @param key names its words
 * @param subject goes into its title
 * @param stake the system that gains a little when it is met, and suffers when it is not
 * @param setUp puts in place what it is about, once it has been given
 */
@RecordBuilder
record Duty(String key, String subject, SystemId stake, Order order, Consumer<Draft> setUp)
        implements DutyBuilder.With {
    static Duty of(String key, SystemId stake, Order order) {
        return new Duty(key, "", stake, order, ship -> {});
    }
}
