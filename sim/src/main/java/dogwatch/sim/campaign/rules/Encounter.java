package dogwatch.sim.campaign.rules;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.scenario.TaskPlan;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario that is written for campaigns. Its id is its file's name. */
public record Encounter(String id, Scenario scenario) {
    public EncounterPlan plan() {
        return requireNonNull(scenario.script().encounter());
    }

    /** Whether it is a later part of a thread, and so waits for something that the crew did. */
    boolean followsOn() {
        return plan().thread() != null && !plan().when().isEmpty();
    }

    /** Whether the two can be in one watch, which they cannot if they use one id for different things. */
    boolean canShareALegWith(Encounter other) {
        return !id.equals(other.id)
                && Collections.disjoint(partIds(), other.partIds())
                && agree(scenario.speakers(), other.scenario.speakers(), Speaker::id)
                && agree(scenario.script().media(), other.scenario.script().media(), MediaFile::name);
    }

    private static <T> boolean agree(List<T> ours, List<T> theirs, Function<T, @Nullable String> id) {
        return ours.stream()
                .allMatch(one -> theirs.stream()
                        .allMatch(other -> one.equals(other) || !Objects.equals(id.apply(one), id.apply(other))));
    }

    private List<String> partIds() {
        Script script = scenario.script();
        return Stream.of(
                        scenario.tasks().stream().map(TaskPlan::id),
                        scenario.incidents().stream().map(IncidentPlan::id),
                        script.contacts().stream().map(ContactPlan::id),
                        script.decisions().stream().map(DecisionPlan::id),
                        script.objectives().stream().map(Objective::id))
                .flatMap(ids -> ids)
                .toList();
    }
}
