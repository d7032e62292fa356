package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import java.util.List;

/** The manual's page for wires. The first rule that holds names the wire to cut. */
public record WiresPage(List<Rule> rules, int otherwise) {
    /** In place of a wire's number: the highest wire with the condition's symbol. */
    static final int HIGHEST = -1;

    /** In place of a wire's number: the lowest wire with the condition's symbol. */
    static final int LOWEST = -2;

    /** If the condition holds, this wire is cut. */
    public record Rule(Condition condition, int wire) {}

    public WiresPage {
        rules = List.copyOf(rules);
    }

    Answer answer(Reading reading) {
        for (Rule rule : rules) {
            if (rule.condition().holds(reading)) {
                return Answer.of(
                        ModuleKind.WIRES,
                        switch (rule.wire()) {
                            case HIGHEST ->
                                reading.marks().indexOf(rule.condition().mark());
                            case LOWEST ->
                                reading.marks().lastIndexOf(rule.condition().mark());
                            default -> rule.wire();
                        });
            }
        }
        return Answer.of(ModuleKind.WIRES, otherwise);
    }

    void digest(Digest out) {
        rules.forEach(rule -> rule.condition().digest(out.add(rule.wire())));
        out.add(otherwise);
    }
}
