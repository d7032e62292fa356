package dogwatch.sim.scenario;

import java.util.List;

/**
 * One way in which a story can end.
 *
 * @param when the conditions under which it is told if the watch is completed with no ending named. With none, only an
 *     outcome or the game master leads to it
 */
public record StoryEnding(String id, boolean won, String title, String text, List<Condition> when) {
    public StoryEnding {
        when = List.copyOf(when);
    }
}
