package dogwatch.sim.campaign.model;

import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.StoryFlag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What a campaign has been through. None of it is undone when a lost ship goes back to port.
 *
 * @param flags the story's flags. Players are not sent them
 * @param met the ids of the encounters that have been played
 * @param used the ids of the routine calls and orders that the next leg should not repeat
 * @param bought every refit that has been bought, in order
 * @param legs how many legs have been begun
 * @param millis how long their watches have lasted
 * @param earned the credits that the ship has gained in all, counting each leg by its balance
 * @param losses how many times the ship has been lost
 */
@RecordBuilder
public record History(
        List<StoryFlag> flags,
        List<String> met,
        List<String> used,
        List<Refit> bought,
        List<JournalEntry> journal,
        int legs,
        long millis,
        int earned,
        int losses)
        implements HistoryBuilder.With {
    public static final History NONE = new History(List.of(), List.of(), List.of(), List.of(), List.of(), 0, 0, 0, 0);

    public History {
        flags = List.copyOf(flags);
        met = List.copyOf(met);
        used = List.copyOf(used);
        bought = List.copyOf(bought);
        journal = List.copyOf(journal);
    }
}
