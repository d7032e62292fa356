package dogwatch.sim.games.lockpicking;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The shape of a clip: a value for each pin. */
public record ClipShape(List<Integer> values) {
    /** A pin's value runs from minus this to plus this. */
    public static final int REACH = 2;

    private static final int LEVELS = 2 * REACH + 1;

    public ClipShape {
        values = List.copyOf(values);
    }

    public static ClipShape straight(int pins) {
        return new ClipShape(Collections.nCopies(pins, 0));
    }

    static ClipShape random(int pins, Rng rng) {
        return new ClipShape(IntStream.range(0, pins)
                .mapToObj(pin -> rng.nextInt(LEVELS) - REACH)
                .toList());
    }

    static List<ClipShape> all(int pins) {
        List<ClipShape> all = List.of(straight(pins));
        for (int each = 0; each < pins; each++) {
            int pin = each;
            all = all.stream()
                    .flatMap(bend -> IntStream.rangeClosed(-REACH, REACH).mapToObj(value -> bend.with(pin, value)))
                    .toList();
        }
        return all;
    }

    public ClipShape with(int pin, int value) {
        List<Integer> next = new ArrayList<>(values);
        next.set(pin, value);
        return new ClipShape(next);
    }

    /** Returns the points of bending that it takes to get from this shape to the other. */
    public int costTo(ClipShape other) {
        return IntStream.range(0, values.size())
                .map(pin -> Math.abs(values.get(pin) - other.values.get(pin)))
                .sum();
    }

    boolean fits(int pins) {
        return values.size() == pins && values.stream().allMatch(value -> value >= -REACH && value <= REACH);
    }

    void digest(Digest out) {
        values.forEach(value -> out.add(value.longValue()));
    }
}
