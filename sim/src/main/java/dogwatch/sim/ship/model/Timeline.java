package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import java.util.List;

/**
 * The health of every system through the watch. It thins itself out, so a long watch costs no more than a short one.
 *
 * @param systems which system each figure of a sample belongs to
 */
public record Timeline(long everyMillis, List<SystemId> systems, List<Sample> samples) {
    private static final long FIRST_INTERVAL_MILLIS = 5000;
    private static final int MOST_SAMPLES = 256;

    public static final Timeline EMPTY = new Timeline(FIRST_INTERVAL_MILLIS, List.of(SystemId.values()), List.of());

    /** The systems' health at one moment. */
    public record Sample(long at, List<Integer> health) {
        public Sample {
            health = List.copyOf(health);
        }
    }

    public Timeline {
        systems = List.copyOf(systems);
        samples = List.copyOf(samples);
    }

    public int health(Sample sample, SystemId system) {
        return sample.health().get(systems.indexOf(system));
    }

    /** Returns this timeline with a sample of the ship added, replacing any from the same moment. */
    public Timeline including(ShipState ship) {
        Sample last = new Sample(
                ship.now(),
                systems.stream()
                        .map(system -> (int) Math.round(ship.system(system).value()))
                        .toList());
        long every = samples.size() < MOST_SAMPLES ? everyMillis : everyMillis * 2;
        return new Timeline(
                every,
                systems,
                Lists.plus(Lists.without(samples, old -> old.at() % every != 0 || old.at() == last.at()), last));
    }
}
