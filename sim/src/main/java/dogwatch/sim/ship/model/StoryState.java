package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.StoryFlag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far the scenario's story has come. Only the game master may see it while the watch runs.
 *
 * @param fired the ids of the events that have happened other than at their written time
 * @param skipped the ids of the events and standby parts that the game master has struck out
 * @param postponed the events that wait for a later time
 * @param revealed the ids of the hidden objectives that the crew now know of
 * @param cancelled the ids of the objectives that no longer count
 * @param director the plan that has replaced the scenario's own, if one has
 * @param ending the id of the ending that the watch has reached, or will once its games are over
 * @param choices the story's decisions that have been made, oldest first
 * @param causes which of those decisions lie behind the flags and the parts that have been raised
 * @param mediaShown the names of the pictures and sounds that the crew have been shown, and so may download
 */
@RecordBuilder
public record StoryState(
        @SkippedByUndo List<StoryFlag> flags,
        List<String> fired,
        List<String> skipped,
        List<Postponed> postponed,
        List<String> revealed,
        List<String> cancelled,
        @Nullable DirectorPlan director,
        @Nullable String ending,
        @SkippedByUndo List<StoryChoice> choices,
        @SkippedByUndo List<Cause> causes,
        @SkippedByUndo List<String> mediaShown)
        implements StoryStateBuilder.With {
    public static final StoryState START = new StoryState(
            List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null, null, List.of(), List.of(),
            List.of());

    /** An event that is put off until a time. If it still waits for its conditions, it is only held back until then. */
    public record Postponed(String eventId, long until, boolean waitsForConditions) {}

    /** A decision that lies behind a part of the story, so many steps back. The part is a {@link StoryPart#key}. */
    public record Cause(String part, String decisionId, int steps) {}

    public StoryState {
        flags = IndexedList.of(flags, StoryFlag::name);
        fired = IndexedList.of(fired, id -> id);
        skipped = List.copyOf(skipped);
        postponed = IndexedList.of(postponed, Postponed::eventId);
        revealed = List.copyOf(revealed);
        cancelled = List.copyOf(cancelled);
        choices = IndexedList.of(choices, StoryChoice::decisionId);
        causes = List.copyOf(causes);
        mediaShown = List.copyOf(mediaShown);
    }

    /** Returns a flag's value, which is 0 until it is set. */
    public double flag(String name) {
        StoryFlag flag = IndexedList.of(flags, StoryFlag::name).latest(name);
        return flag == null ? 0 : flag.value();
    }

    public StoryState withFlag(String name, double value) {
        List<StoryFlag> others = Lists.without(flags, flag -> flag.name().equals(name));
        return withFlags(value == 0 ? others : Lists.plus(others, new StoryFlag(name, value)));
    }

    public Optional<Postponed> postponement(String eventId) {
        return Optional.ofNullable(IndexedList.of(postponed, Postponed::eventId).latest(eventId));
    }

    /** Whether the event has been fired, skipped or put off, so that its own time and conditions do not apply now. */
    public boolean overrides(String eventId) {
        return IndexedList.of(fired, id -> id).latest(eventId) != null
                || skipped.contains(eventId)
                || postponement(eventId).isPresent();
    }

    /** Returns the story with the event neither fired, skipped nor put off. */
    public StoryState releasing(String eventId) {
        return withFired(Lists.without(fired, eventId::equals))
                .withSkipped(Lists.without(skipped, eventId::equals))
                .withPostponed(Lists.without(postponed, each -> each.eventId().equals(eventId)));
    }

    /** Returns the latest answer to the decision, if it has been made. */
    public Optional<StoryChoice> choice(String decisionId) {
        return Optional.ofNullable(
                IndexedList.of(choices, StoryChoice::decisionId).latest(decisionId));
    }
}
