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

    /** Creates a task that is done by hand, with no time limit and no effects. */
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

    /** Creates an order, which belongs to the station of its first goal. */
    public static TaskPlan order(String id, Message title, Message description, Order order) {
        TaskPlan plan =
                of(id, title, description, order.goals().get(0).station().orElseThrow());
        return plan.withTerms(plan.terms.withOrder(order));
    }

    public int secondsByHand() {
        return HAND_BASE_SECONDS + HAND_SECONDS_PER_DIFFICULTY * minigameDifficulty;
    }

    /** Whether the task repairs a system, by a game or by hand. */
    public boolean repair() {
        return system != null && order().isEmpty();
    }

    public Optional<Order> order() {
        return Optional.ofNullable(terms.order());
    }

    /** Returns the order's goals, or an empty list if the task is not an order. */
    public List<Condition> goals() {
        return order().map(Order::goals).orElse(List.of());
    }

    public Compartment site() {
        return terms.site();
    }

    /** Whether the task involves the station. An order that needs two stations involves both. */
    public boolean concerns(Station other) {
        Order order = terms.order();
        return other == station || (order != null && order.needs(other));
    }

    /** Returns this plan with the same effects for failing as for expiring. */
    public TaskPlan costing(Effect... cost) {
        return withOnFailure(List.of(cost)).withOnExpire(List.of(cost));
    }

    /** Returns this plan with those cures to choose from, and the first in force. */
    public TaskPlan offering(List<Option> cures) {
        TaskPlan first = withTerms(terms.withCures(cures)).using(cures.get(0));
        return first.withTerms(first.terms.withCure(null));
    }

    /** Returns this plan with the cure chosen, so that its order and its outcomes are the task's. */
    public TaskPlan using(Option cure) {
        return withOnSuccess(cure.outcomes())
                .withTerms(terms.withOrder(cure.order()).withCure(cure.id()));
    }

    /** Returns the cure that was chosen, or else the first. It is empty for a task with no cures. */
    public Optional<Option> cureInForce() {
        return terms.cures().stream()
                .filter(cure -> terms.cure() == null || cure.id().equals(terms.cure()))
                .findFirst();
    }

    /** Returns the type of the game that would do the task now, which is none while its cure is an order. */
    public Optional<String> game() {
        return terms.order() == null ? Optional.ofNullable(minigameId) : Optional.empty();
    }

    /** Returns the plan with which a task comes back after going wrong. Its cure is to be chosen again. */
    public TaskPlan again() {
        TaskPlan easier = withMinigameDifficulty(Difficulty.nearest(minigameDifficulty - 1))
                .withTerms(terms.withComebacks(terms.comebacks() + 1));
        return terms.cures().isEmpty() ? easier : easier.offering(terms.cures());
    }
}
