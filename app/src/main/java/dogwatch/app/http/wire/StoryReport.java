package dogwatch.app.http.wire;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.rules.story.StorySchedule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The story as the game master's scripts see it. */
public record StoryReport(
        List<EventReport> events,
        List<StoryFlag> flags,
        List<GoalReport> objectives,
        List<SpeakerReport> speakers,
        List<EndingReport> endings) {
    /** One thing that can be fired, delayed or skipped. {@code at} is in milliseconds, and null if it has no time. */
    public record EventReport(
            String id,
            StorySchedule.Status status,
            @Nullable Long at) {}

    /** One objective. It counts if the crew know of it and it is not cancelled. {@code met} is null while undecided. */
    public record GoalReport(
            String id,
            String title,
            boolean counts,
            @Nullable Boolean met) {}

    /** One speaker. */
    public record SpeakerReport(@Nullable String id, Message name) {}

    /** One ending. */
    public record EndingReport(String id, String title, boolean won) {}

    public static StoryReport of(ShipState ship) {
        Script script = ship.scenario().script();
        return new StoryReport(
                StorySchedule.of(ship).stream()
                        .map(item -> new EventReport(item.id(), item.status(), item.at()))
                        .toList(),
                StorySchedule.flags(ship).stream()
                        .map(name -> new StoryFlag(name, ship.story().flag(name)))
                        .toList(),
                script.objectives().stream()
                        .map(objective -> new GoalReport(
                                objective.id(),
                                objective.title(),
                                ship.objectives().contains(objective),
                                ship.progress()
                                        .of(objective)
                                        .map(WatchProgress.Settled::met)
                                        .orElse(null)))
                        .toList(),
                ship.scenario().speakers().stream()
                        .map(speaker -> new SpeakerReport(speaker.id(), speaker.name()))
                        .toList(),
                script.endings().stream()
                        .map(ending -> new EndingReport(ending.id(), ending.title(), ending.won()))
                        .toList());
    }
}
