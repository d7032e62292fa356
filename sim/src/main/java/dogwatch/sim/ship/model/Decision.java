package dogwatch.sim.ship.model;

import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Option;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call or a fork that waits for an answer.
 *
 * @param expiresAt when the default is taken. For a fork it is an estimate, and null while the ship makes no way
 * @param votes what the consoles have voted so far, when no player holds Command
 */
@RecordBuilder
public record Decision(
        DecisionPlan plan, long openedAt, @Nullable Long expiresAt, List<Vote> votes) implements DecisionBuilder.With {

    /** One player's vote. */
    public record Vote(String player, String option) {}

    public Decision {
        votes = List.copyOf(votes);
    }

    public String id() {
        return plan.id();
    }

    public boolean fork() {
        return plan.kind() == DecisionPlan.Kind.FORK;
    }

    public long votesFor(Option option) {
        return votes.stream().filter(vote -> vote.option().equals(option.id())).count();
    }
}
