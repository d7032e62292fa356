package dogwatch.viewmodels.story;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.styles.text.Texts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line of the story, as a screen shows it.
 *
 * @param speaker null for a line that nobody says
 * @param to the one station that it was said to, if any
 * @param secret whether only that station's player has heard it
 */
public record StoryLine(
        String text, @Nullable Speaker speaker, @Nullable Station to, boolean secret) {
    static Optional<StoryLine> of(ShipEvent event) {
        if (event instanceof ShipEvent.Said said) {
            Speaker speaker = new Speaker(said.speakerId(), said.speaker(), said.portrait(), said.picture());
            return Optional.of(new StoryLine(said.text(), speaker, said.to(), !said.heardAt(null)));
        }
        return event instanceof ShipEvent.Announced line ? Optional.of(narrated(line.text())) : Optional.empty();
    }

    public static StoryLine narrated(String text) {
        return new StoryLine(text, null, null, false);
    }

    /** Returns the line after its speaker's name, for a place that has no room for a face. */
    public String withName(Texts texts) {
        return speaker == null ? text : texts.get("event.said", speaker.name(), text);
    }
}
