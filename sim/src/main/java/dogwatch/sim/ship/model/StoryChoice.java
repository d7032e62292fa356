package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Speaker;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * One of the story's decisions as it was made, for the debrief.
 *
 * @param option the id of the answer
 * @param by who chose or voted for that answer; empty if it was taken by default
 * @param ledTo what followed from it, at once and later, oldest first
 */
@RecordBuilder
public record StoryChoice(
        String decisionId,
        String option,
        long at,
        Speaker speaker,
        Message question,
        Message answer,
        List<String> by,
        boolean voted,
        List<Consequence> ledTo)
        implements StoryChoiceBuilder.With {
    /** The key of the note that says a decision led to the ending. */
    public static final String LED_TO_THE_ENDING = "led_to.ending";

    /** Something that followed, and when. */
    public record Consequence(long at, ShipEvent event) {}

    public StoryChoice {
        by = List.copyOf(by);
        ledTo = List.copyOf(ledTo);
    }

    public boolean ledToTheEnding() {
        return ledTo.stream()
                .anyMatch(step -> step.event() instanceof ShipEvent.Noted note
                        && note.text().key().equals(LED_TO_THE_ENDING));
    }
}
