package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import java.util.List;

/**
 * The manual's page for a dial.
 *
 * @param table the position for each reading of the meter, before the rules move it
 */
public record DialPage(List<Integer> table, List<Rule> rules) {
    /** The change is added if the condition holds. */
    public record Rule(Condition condition, int change) {}

    public DialPage {
        table = List.copyOf(table);
        rules = List.copyOf(rules);
    }

    Answer answer(Reading reading) {
        reading.step();
        int position = table.get(reading.marks().get(0));
        for (Rule rule : rules) {
            position += rule.condition().holds(reading) ? rule.change() : 0;
        }
        return Answer.of(ModuleKind.DIAL, position);
    }

    void digest(Digest out) {
        table.forEach(position -> out.add(position.longValue()));
        rules.forEach(rule -> rule.condition().digest(out.add(rule.change())));
    }
}
