package dogwatch.viewmodels.debrief;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts a finished story into words: its last lines, and each decision with what it led to. */
public final class StoryAccount {
    /** A line that was said this close to the end may still have been waiting for its turn. */
    private static final long LAST_WORDS_MILLIS = 15_000;

    private StoryAccount() {}

    /** Returns what was said to the whole ship as the watch ended. */
    public static List<String> lastWords(ShipState ship, Texts texts) {
        return ship.log().stream()
                .filter(entry -> ship.now() - entry.at() <= LAST_WORDS_MILLIS)
                .map(ShipState.LogEntry::event)
                .filter(event -> event instanceof ShipEvent.Announced
                        || (event instanceof ShipEvent.Said said && said.heardAt(null)))
                .map(event -> texts.get(LogLines.of(event).words()))
                .toList();
    }

    /** Says who made a decision. */
    public static String who(StoryChoice choice, Texts texts) {
        if (choice.by().isEmpty()) {
            return texts.get("story.by_default");
        }
        return texts.get(choice.voted() ? "story.by_vote" : "story.by", String.join(", ", choice.by()));
    }

    /** Says what a decision led to, with one line for each moment. */
    public static List<String> ledTo(StoryChoice choice, Texts texts) {
        Map<Long, String> moments = choice.ledTo().stream()
                .collect(Collectors.groupingBy(
                        step -> ShipTime.seconds(step.at()),
                        TreeMap::new,
                        Collectors.mapping(
                                step -> words(step.event(), texts), Collectors.joining(texts.get("story.and")))));
        return moments.entrySet().stream()
                .map(moment -> moment.getKey() == ShipTime.seconds(choice.at())
                        ? texts.get("story.at_once", moment.getValue())
                        : texts.get("story.later", Texts.clock(moment.getKey()), moment.getValue()))
                .toList();
    }

    private static String words(ShipEvent event, Texts texts) {
        if (event instanceof ShipEvent.DecisionOpened opened) {
            return texts.get("story.call", opened.speaker());
        }
        return event instanceof ShipEvent.Said said
                ? texts.get("story.said", said.speaker(), said.text())
                : texts.get(LogLines.withoutCause(event).words());
    }
}
