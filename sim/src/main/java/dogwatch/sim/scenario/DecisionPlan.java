package dogwatch.sim.scenario;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A question for Command, before it is put.
 *
 * @param defaultOption the id of the option that is taken when nobody answers
 * @param timeLimit seconds to answer a call; a fork is open until the ship reaches it
 * @param incidentId the incident whose cures the options are, if any
 */
@RecordBuilder
public record DecisionPlan(
        String id,
        Kind kind,
        Speaker speaker,
        Message text,
        List<Option> options,
        String defaultOption,
        int timeLimit,
        @Nullable String incidentId)
        implements DecisionPlanBuilder.With {

    public static final int USUAL_TIME_LIMIT = 30;
    public static final int SHORTEST_TIME_LIMIT = 5;
    public static final int FEWEST_OPTIONS = 2;
    public static final int MOST_OPTIONS = 4;

    /** What is being decided. */
    public enum Kind {
        CALL,
        FORK
    }

    public DecisionPlan {
        options = List.copyOf(options);
    }

    /** Creates a call whose last option is its default, and so is never locked. */
    public static DecisionPlan call(String id, Speaker speaker, Message text, List<Option> options) {
        Option last = options.get(options.size() - 1);
        return new DecisionPlan(
                id,
                Kind.CALL,
                speaker,
                text,
                Lists.replacing(options, last::equals, last.withWhen(List.of())),
                last.id(),
                USUAL_TIME_LIMIT,
                null);
    }

    public Optional<Option> option(String optionId) {
        return options.stream().filter(option -> option.id().equals(optionId)).findFirst();
    }

    /** Whether a scenario's author or the game master wrote it. The ship's own calls are worded from the bundles. */
    public boolean partOfTheStory() {
        return text.isLiteral();
    }
}
