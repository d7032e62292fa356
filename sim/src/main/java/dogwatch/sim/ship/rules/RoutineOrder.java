package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.Consumer;

/**
 * A small problem that fills a station's quiet spell, with two ways to deal with it.
 *
 * @param key the suffix of its message keys
 * @param subject the argument for its title
 * @param cost what ignoring it costs
 * @param cures the first is work on the panels
 * @param setUp creates whatever the order is about, such as a contact, once it has been given
 */
@RecordBuilder
public record RoutineOrder(
        String key, Message subject, Effect cost, List<Option> cures, Consumer<ShipTransaction> setUp)
        implements RoutineOrderBuilder.With {

    private static final double DAMAGE = 5;
    private static final double MORALE_LOST = 4;

    /** Creates an order whose neglect damages a system. */
    public static RoutineOrder of(String key, SystemId stake, Option first, Option second) {
        return of(key, new Effect.AdjustValue(stake, -DAMAGE), first, second);
    }

    /** Creates an order whose neglect costs morale. */
    public static RoutineOrder of(String key, Option first, Option second) {
        return of(key, new Effect.AdjustGauge(Gauge.MORALE, -MORALE_LOST), first, second);
    }

    private static RoutineOrder of(String key, Effect cost, Option first, Option second) {
        return new RoutineOrder(
                key,
                Message.literal(""),
                cost,
                RoutineOptions.numbered("order." + key, List.of(first, second)),
                ship -> {});
    }

    public String id() {
        return "order~" + key;
    }

    /** Returns the goals of all its cures. */
    public List<Condition> goals() {
        return cures.stream().flatMap(cure -> cure.goals().stream()).toList();
    }
}
