package dogwatch.sim.scenario;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A task as its scenario, its incident or the captain describes it.
 *
 * @param description its cause
 * @param system the one whose damage makes the game harder
 * @param timeLimit seconds until it expires; 0 means never
 */
@RecordBuilder
public record TaskPlan(
        String id,
        Message title,
        Message description,
        Station station,
        @Nullable SystemId system,
        @Nullable String incidentId,
        int timeLimit,
        @Nullable String minigameId,
        int minigameDifficulty,
        List<Effect> onSuccess,
        List<Effect> onFailure,
        List<Effect> onExpire,
        TaskTerms terms)
        implements TaskPlanBuilder.With {
    private static final int HAND_BASE_SECONDS = 60;
    private static final int HAND_SECONDS_PER_DIFFICULTY = 10;

    public TaskPlan {
        Difficulty.check(minigameDifficulty);
        onSuccess = List.copyOf(onSuccess);
        onFailure = List.copyOf(onFailure);
        onExpire = List.copyOf(onExpire);
    }

    /** By hand, in no hurry, and with nothing at stake. */
    public static TaskPlan of(String id, Message title, Message description, Station station) {
        return new TaskPlan(
                id,
                title,
                description,
                station,
                null,
                null,
                0,
                null,
                Difficulty.MIN,
                List.of(),
                List.of(),
                List.of(),
                TaskTerms.usual(station, null));
    }

    /** It belongs to the station of its first goal. */
    public static TaskPlan order(String id, Message title, Message description, Order order) {
        TaskPlan plan =
                of(id, title, description, order.goals().get(0).station().orElseThrow());
        return plan.withTerms(plan.terms.withOrder(order));
    }

    public int secondsByHand() {
        return HAND_BASE_SECONDS + HAND_SECONDS_PER_DIFFICULTY * minigameDifficulty;
    }

    /** A repair part halves the time. */
    public int secondsByHand(boolean withPart) {
        return withPart ? secondsByHand() / 2 : secondsByHand();
    }

    /** Whether it mends a system, so that a repair part is of use. */
    public boolean repair() {
        return system != null && order().isEmpty();
    }

    public Optional<Order> order() {
        return Optional.ofNullable(terms.order());
    }

    /** Empty unless it is an order. */
    public List<Condition> goals() {
        return order().map(Order::goals).orElse(List.of());
    }

    public Compartment site() {
        return terms.site();
    }

    /** An order that needs two stations is on the cards of both. */
    public boolean concerns(Station other) {
        Order order = terms.order();
        return other == station || (order != null && order.needs(other));
    }

    /** The same cost for a lost game as for a task left too long. */
    public TaskPlan costing(Effect... cost) {
        return withOnFailure(List.of(cost)).withOnExpire(List.of(cost));
    }

    public TaskPlan again() {
        return withMinigameDifficulty(Difficulty.nearest(minigameDifficulty - 1))
                .withTerms(terms.withComebacks(terms.comebacks() + 1));
    }

    /** As its other game, if it has one and the station has just had this one. */
    public TaskPlan avoiding(@Nullable String lastGame) {
        TaskTerms.Variant other = terms.alternative();
        if (other == null || minigameId == null || !minigameId.equals(lastGame)) {
            return this;
        }
        return withMinigameId(other.minigameId())
                .withTitle(other.title())
                .withTerms(terms.withAlternative(new TaskTerms.Variant(minigameId, title)));
    }
}
