package dogwatch.app.format.lights;

import dogwatch.sim.scenario.Condition;
import java.util.List;

/**
 * What a fixture shows while some conditions hold, or for a time after a cue.
 *
 * @param cues the rule waits for any one of these, unless there are none
 * @param millis how long it lasts after a cue
 * @param level from 0 to 1
 */
public record Rule(List<Condition> when, List<String> cues, long millis, Colour colour, double level, Effect effect) {
    /** How the light varies while the rule applies. */
    public enum Effect {
        STEADY,
        PULSE,
        FLASH,
        FLICKER
    }

    public Rule {
        when = List.copyOf(when);
        cues = List.copyOf(cues);
    }

    /** Whether it waits for nothing, as for a lamp's master dimmer that must stay up. */
    public boolean always() {
        return when.isEmpty() && cues.isEmpty();
    }
}
