package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Option;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.Consumer;

/**
 * A small problem that fills a station's quiet spell, with two ways to deal with it.
 *
 * @param key the suffix of its message keys
 * @param subject the argument for its title
 * @param stake the system that suffers when it is ignored
 * @param cures the first is work on the panels
 * @param setUp creates whatever the order is about, such as a contact, once it has been given
 */
@RecordBuilder
public record RoutineOrder(
        String key, Message subject, SystemId stake, List<Option> cures, Consumer<ShipTransaction> setUp)
        implements RoutineOrderBuilder.With {

    public static RoutineOrder of(String key, SystemId stake, Option first, Option second) {
        return new RoutineOrder(
                key, Message.literal(""), stake, Ways.numbered("order." + key, List.of(first, second)), ship -> {});
    }

    public String id() {
        return "order~" + key;
    }

    /** Returns the goals of all its cures. */
    public List<Condition> goals() {
        return cures.stream().flatMap(cure -> cure.goals().stream()).toList();
    }
}
