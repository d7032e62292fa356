package dogwatch.sim.ship;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import java.util.List;

/** The health of every system through the watch. It thins itself out, so a long watch costs no more than a short one. */
public record Timeline(long everyMillis, List<Sample> samples) {
    private static final long FIRST_INTERVAL_MILLIS = 5000;
    private static final int MOST_SAMPLES = 256;

    public static final Timeline EMPTY = new Timeline(FIRST_INTERVAL_MILLIS, List.of());

    /** Health is in the order of {@link SystemId}. */
    public record Sample(long at, List<Integer> health) {
        public Sample {
            health = List.copyOf(health);
        }

        public int of(SystemId system) {
            return health.get(Keys.position(system));
        }
    }

    public Timeline {
        samples = List.copyOf(samples);
    }

    /** With the ship as it stands, in place of any sample from the same moment. */
    public Timeline including(ShipState ship) {
        Sample last = new Sample(
                ship.now(),
                ship.systems().stream()
                        .map(system -> (int) Math.round(system.value()))
                        .toList());
        long every = samples.size() < MOST_SAMPLES ? everyMillis : everyMillis * 2;
        return new Timeline(
                every, Lists.plus(Lists.without(samples, old -> old.at() % every != 0 || old.at() == last.at()), last));
    }
}
