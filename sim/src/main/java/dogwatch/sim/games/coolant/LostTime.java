package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Adds up the time outside the green band by its cause, so that a result can say what went wrong. */
final class LostTime {
    /** Why the core is outside its band. A loop that is not working is blamed only while the core is too hot. */
    enum Cause {
        TOO_HOT,
        TOO_COLD,
        LOOP_BOILING,
        LOOP_ICED
    }

    private final Map<Cause, Integer> ticks = new EnumMap<>(Cause.class);
    private Cause latest = Cause.TOO_HOT;

    void count(boolean hot, CoolantView.LoopState loop) {
        latest = !hot
                ? Cause.TOO_COLD
                : switch (loop) {
                    case BOILING -> Cause.LOOP_BOILING;
                    case ICING -> Cause.LOOP_ICED;
                    case WORKING -> Cause.TOO_HOT;
                };
        ticks.merge(latest, 1, Integer::sum);
    }

    /** Describes the cause that has cost the most time. */
    Message greatest() {
        return describe(Collections.max(List.of(Cause.values()), Comparator.comparingInt(this::ticksOf)));
    }

    /** Describes the cause of the last tick that was lost. */
    Message latest() {
        return describe(latest);
    }

    private Message describe(Cause cause) {
        return Message.of("coolant_balance.cause." + Keys.of(cause), (int) Math.ceil(Ticks.toSeconds(ticksOf(cause))));
    }

    private int ticksOf(Cause cause) {
        return ticks.getOrDefault(cause, 0);
    }

    void digest(Digest out) {
        for (Cause cause : Cause.values()) {
            out.add(ticksOf(cause));
        }
    }
}
