package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The manual's page for a keypad. The fault code's arrows lead across a map from its middle, and each square gives a key.
 *
 * @param map the key in each square, row by row
 */
public record KeypadPage(List<Integer> map, List<Rule> rules) {
    static final int SIDE = 5;
    static final int START = SIDE * SIDE / 2;

    /** The step across the map for each arrow, in the order of the keypad's symbols. */
    private static final List<Integer> STEPS = List.of(-SIDE, 1, SIDE, -1);

    /** A change to the walk. */
    public enum Twist {
        LAST_ARROW_FIRST,
        OPPOSITE_WAY,
        TYPED_BACKWARDS
    }

    /** The twist applies if the condition holds. */
    public record Rule(Condition condition, Twist twist) {}

    public KeypadPage {
        map = List.copyOf(map);
        rules = List.copyOf(rules);
    }

    Answer answer(Reading reading) {
        List<Twist> twists = rules.stream()
                .filter(rule -> rule.condition().holds(reading))
                .map(Rule::twist)
                .toList();
        List<Integer> arrows = new ArrayList<>(reading.marks());
        if (twists.contains(Twist.LAST_ARROW_FIRST)) {
            Collections.reverse(arrows);
        }
        List<Integer> keys = new ArrayList<>();
        int square = START;
        for (int arrow : arrows) {
            reading.step();
            square += twists.contains(Twist.OPPOSITE_WAY) ? -STEPS.get(arrow) : STEPS.get(arrow);
            // No device's code leaves the map, but one that is described wrongly can.
            keys.add(map.get(Math.floorMod(square, map.size())));
        }
        if (twists.contains(Twist.TYPED_BACKWARDS)) {
            Collections.reverse(keys);
        }
        return new Answer(ModuleKind.KEYPAD, keys);
    }

    void digest(Digest out) {
        map.forEach(key -> out.add(key.longValue()));
        rules.forEach(rule -> rule.condition().digest(out.add(rule.twist())));
    }
}
