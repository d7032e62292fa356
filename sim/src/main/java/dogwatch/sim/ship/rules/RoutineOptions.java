package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Posture;
import java.util.List;
import java.util.stream.IntStream;

/** The ways to meet a routine order or answer a call. Each is an option that {@link #numbered} then names. */
public final class RoutineOptions {
    private static final List<String> IDS = List.of("first", "second", "third");
    private static final int SHORT_HOLD = 5;
    private static final int HOLD = 10;
    private static final int BOOSTED_OUTPUT = 140;
    private static final int IDLING_POWER = 30;

    private RoutineOptions() {}

    /** Gives the options the ids "first", "second" and "third", and the text under the key with that suffix. */
    public static List<Option> numbered(String key, List<Option> ways) {
        return IntStream.range(0, ways.size())
                .mapToObj(index ->
                        ways.get(index).withId(IDS.get(index)).withText(Message.of(key + "." + IDS.get(index))))
                .toList();
    }

    public static Option atOnce(Effect... outcomes) {
        return way(Order.NO_GOALS, outcomes);
    }

    public static Option boost(SystemId system, Effect... outcomes) {
        return way(Order.hold(HOLD, boosted(system)), outcomes);
    }

    public static Option idle(SystemId system, Effect... outcomes) {
        return way(Order.hold(HOLD, Condition.OfSystem.powerAtMost(system, IDLING_POWER)), outcomes);
    }

    public static Option off(SystemId system, Effect... outcomes) {
        return way(Order.hold(HOLD, new Condition.Breaker(system, true)), outcomes);
    }

    public static Option name(String contactId, Effect... outcomes) {
        return way(Order.reach(named(contactId)), outcomes);
    }

    public static Option track(String contactId, Effect... outcomes) {
        return way(Order.hold(SHORT_HOLD, new Condition.OfContact(contactId, Condition.ContactIs.LOCKED)), outcomes);
    }

    public static Option listen(String carrierId, Effect... outcomes) {
        return way(Order.hold(SHORT_HOLD, new Condition.Tuned(carrierId)), outcomes);
    }

    public static Option ping(Effect... outcomes) {
        return way(Order.hold(SHORT_HOLD, new Condition.Sensing(true)), outcomes);
    }

    public static Option pingAndName(String contactId, Effect... outcomes) {
        return way(Order.reach(new Condition.Sensing(true), named(contactId)), outcomes);
    }

    public static Option lookHard(String contactId, Effect... outcomes) {
        return way(Order.reach(named(contactId), boosted(SystemId.SENSORS)), outcomes);
    }

    public static Option scrub(Compartment room, Effect... outcomes) {
        return way(Order.hold(HOLD, is(room, Condition.RoomIs.SCRUBBED)), outcomes);
    }

    public static Option flush(Compartment room, Effect... outcomes) {
        return way(
                Order.hold(SHORT_HOLD, is(room, Condition.RoomIs.SCRUBBED), boosted(SystemId.LIFE_SUPPORT)), outcomes);
    }

    public static Option visit(Compartment room, Effect... outcomes) {
        return way(Order.hold(SHORT_HOLD, is(room, Condition.RoomIs.MANNED)), outcomes);
    }

    public static Option seal(Compartment room, Effect... outcomes) {
        return way(Order.hold(HOLD, is(room, Condition.RoomIs.EMPTY), is(room, Condition.RoomIs.SHUT)), outcomes);
    }

    public static Option purge(Compartment room, Effect... outcomes) {
        return way(
                Order.reach(
                        is(room, Condition.RoomIs.EMPTY),
                        is(room, Condition.RoomIs.SHUT),
                        is(room, Condition.RoomIs.VENTED)),
                outcomes);
    }

    public static Option stop(Effect... outcomes) {
        return way(Order.hold(HOLD, new Condition.OfHeading(Heading.STOP)), outcomes);
    }

    public static Option alert(Posture posture, Effect... outcomes) {
        return way(Order.hold(HOLD, new Condition.OfPosture(posture)), outcomes);
    }

    private static Option way(Order order, Effect... outcomes) {
        return Option.byOrder("", order, outcomes);
    }

    private static Condition boosted(SystemId system) {
        return Condition.OfSystem.outputAtLeast(system, BOOSTED_OUTPUT);
    }

    private static Condition named(String contactId) {
        return new Condition.OfContact(contactId, Condition.ContactIs.IDENTIFIED);
    }

    private static Condition is(Compartment room, Condition.RoomIs state) {
        return new Condition.OfRoom(room, state);
    }
}
