package dogwatch.sim.scenario;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One answer to a decision, or one cure for a task.
 *
 * @param price what it takes and gives, in words
 * @param when the conditions without which it is locked
 * @param order what must then be done on the panels. It has no goals if the option takes effect at once, and is null if
 *     the option is its task's own game or work by hand
 * @param outcomes what happens when it is done
 */
@RecordBuilder
public record Option(
        String id,
        Message text,
        Message price,
        List<Condition> when,
        @Nullable Order order,
        List<Effect> outcomes) implements OptionBuilder.With {

    /** The id of the option that is a task's own game or work by hand. */
    public static final String REPAIR = "repair";

    /** The ids of the two options that drop a task, to nobody's credit or blame. */
    public static final String CANCEL = "cancel";

    public static final String DECLINE = "decline";

    private static final List<Gauge> SPENT = List.of(Gauge.PARTS, Gauge.PAY, Gauge.BATTERY, Gauge.RESERVE);

    public Option {
        when = List.copyOf(when);
        outcomes = List.copyOf(outcomes);
    }

    /** Creates an option that is named {@code option.ID}, is priced by what it does, and is locked until it can be paid. */
    public static Option of(String id, @Nullable Order order, List<Effect> outcomes) {
        List<Condition> affordable = new ArrayList<>();
        for (Effect effect : outcomes) {
            if (effect instanceof Effect.AdjustGauge spend && spend.value() < 0 && SPENT.contains(spend.target())) {
                affordable.add(new Condition.OfShip(spend.target(), -spend.value(), Condition.NO_LIMIT));
            }
        }
        return new Option(id, Message.of("option." + id), PriceText.of(order, outcomes), affordable, order, outcomes);
    }

    public static Option byOrder(String id, Order order, Effect... outcomes) {
        return of(id, order, List.of(outcomes));
    }

    public static Option atOnce(String id, Effect... outcomes) {
        return of(id, Order.NO_GOALS, List.of(outcomes));
    }

    /** Returns this option with one more condition that unlocks it. */
    public Option needing(Condition condition) {
        return withWhen(Lists.plus(when, condition));
    }

    public boolean instant() {
        return order != null && order.goals().isEmpty();
    }

    public boolean dropsTheTask() {
        return id.equals(CANCEL) || id.equals(DECLINE);
    }

    public List<Condition> goals() {
        return order == null ? List.of() : order.goals();
    }
}
