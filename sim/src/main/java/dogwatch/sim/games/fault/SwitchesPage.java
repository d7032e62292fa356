package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The manual's page for switches, which has a rule for each symbol that a switch can bear. */
public record SwitchesPage(List<Rule> rules) {
    /** How a switch is set. */
    public enum Setting {
        ON,
        OFF,
        /** The opposite of the switch before it, and on if it is the first. */
        OPPOSITE
    }

    /** The switch has this setting. If there is a condition and it does not hold, the switch goes the other way. */
    public record Rule(Setting setting, @Nullable Condition condition) {}

    public SwitchesPage {
        rules = List.copyOf(rules);
    }

    Answer answer(Reading reading) {
        List<Integer> states = new ArrayList<>();
        boolean on = false;
        for (int mark : reading.marks()) {
            Rule rule = rules.get(mark);
            Condition condition = rule.condition();
            reading.step();
            on = rule.setting() == Setting.OPPOSITE ? !on : rule.setting() == Setting.ON;
            if (condition != null && !condition.holds(reading)) {
                on = !on;
            }
            states.add(on ? 1 : 0);
        }
        return new Answer(ModuleKind.SWITCHES, states);
    }

    void digest(Digest out) {
        for (Rule rule : rules) {
            out.add(rule.setting());
            Optional.ofNullable(rule.condition()).ifPresent(condition -> condition.digest(out));
        }
    }
}
