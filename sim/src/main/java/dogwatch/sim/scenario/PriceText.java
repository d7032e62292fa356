package dogwatch.sim.scenario;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words an option's price from what it really asks for and does, so that the two cannot differ. */
public final class PriceText {
    private PriceText() {}

    public static Message of(@Nullable Order order, List<Effect> outcomes) {
        Optional<Message> work = order == null
                ? Optional.of(Message.of("price.game"))
                : listOf(order.goals().stream().flatMap(goal -> ofGoal(goal).stream()))
                        .map(goals ->
                                order.holdSeconds() > 0 ? Message.of("price.held", goals, order.holdSeconds()) : goals);
        Optional<Message> effects = listOf(outcomes.stream().flatMap(effect -> ofEffect(effect).stream()));
        return Stream.concat(work.stream(), effects.stream())
                .reduce((first, then) -> Message.of("price.then", first, then))
                .orElse(Message.of("price.none"));
    }

    /** Words the price of an option whose work is to come alongside a contact so many kilometres off. */
    public static Message ofDetour(double kilometres, List<Effect> outcomes) {
        return Message.of(
                "price.then", Message.of("price.detour", Math.round(kilometres)), of(Order.NO_GOALS, outcomes));
    }

    /** Words a condition that unlocks an option. */
    public static Message ofNeed(Condition condition) {
        return ofGoal(condition).orElse(Message.of("price.story"));
    }

    private static Optional<Message> listOf(Stream<Message> items) {
        return items.distinct().reduce((first, next) -> Message.of("price.and", first, next));
    }

    private static Optional<Message> ofGoal(Condition goal) {
        if (goal instanceof Condition.OfSystem of) {
            boolean raised = of.atLeast() > 0;
            return words(
                    (of.needsPower() ? "" : Keys.of(of.measure()) + "_") + (raised ? "at_least" : "at_most"),
                    Message.name("system", of.system()),
                    Math.round(raised ? of.atLeast() : of.atMost()));
        } else if (goal instanceof Condition.Breaker breaker) {
            return words("breaker." + breaker.open(), Message.name("system", breaker.system()));
        } else if (goal instanceof Condition.OfShip of) {
            return words(
                    of.atLeast() > 0 ? "gauge_at_least" : "gauge_at_most",
                    Message.name("gauge", of.gauge()),
                    Math.round(of.atLeast() > 0 ? of.atLeast() : of.atMost()));
        } else if (goal instanceof Condition.OfRoom of) {
            return words("room." + Keys.of(of.is()), Message.name("room", of.room()));
        } else if (goal instanceof Condition.OfContact of) {
            return words("contact." + Keys.of(of.is()));
        } else if (goal instanceof Condition.Sensing sensing) {
            return words("sensing." + sensing.active());
        } else if (goal instanceof Condition.Tuned) {
            return words("tuned");
        } else if (goal instanceof Condition.Within near) {
            return near.kilometres() <= Heading.ALONGSIDE
                    ? words("within")
                    : words("within_km", Math.round(near.kilometres()));
        } else if (goal instanceof Condition.OfFlag of) {
            return Optional.ofNullable(of.hint()).map(Message::literal);
        } else if (goal instanceof Condition.OfDecision of) {
            return Optional.ofNullable(of.hint()).map(Message::literal);
        } else if (goal instanceof Condition.Untold untold) {
            return Optional.ofNullable(untold.hint()).map(Message::literal);
        } else if (goal instanceof Condition.Fitted fitted) {
            return words("refit", Message.name("refit", fitted.refit()));
        } else if (goal instanceof Condition.Any any) {
            return any.branches().stream()
                    .map(PriceText::ofNeed)
                    .distinct()
                    .reduce((first, next) -> Message.of("price.or", first, next));
        } else if (goal instanceof Condition.Not not) {
            return ofGoal(not.opposite()).flatMap(opposite -> words("not", opposite));
        } else if (goal instanceof Condition.OfHeading of) {
            return words("heading." + Keys.of(of.heading().kind()));
        }
        return goal instanceof Condition.OfPosture of
                ? Optional.of(Message.name("posture", of.posture()))
                : Optional.empty();
    }

    private static Optional<Message> ofEffect(Effect effect) {
        if (effect instanceof Effect.AdjustValue adjust) {
            return change(Message.of("price.health", Message.name("system", adjust.target())), adjust.value());
        } else if (effect instanceof Effect.AdjustGauge adjust) {
            return change(Message.name("gauge", adjust.target()), adjust.value());
        } else if (effect instanceof Effect.IsolateCoolant isolate) {
            return words("isolate_coolant", isolate.value());
        } else if (effect instanceof Effect.AbandonRoom abandon) {
            return abandon.target().houses().flatMap(system -> words("abandon", Message.name("system", system)));
        } else if (effect instanceof Effect.TripBreaker trip) {
            return words("breaker.true", Message.name("system", trip.target()));
        } else if (effect instanceof Effect.SpawnIncident) {
            return words("trouble");
        } else if (effect instanceof Effect.EndWatch) {
            return words("ends");
        }
        return effect instanceof Effect.SpawnTask ? words("work") : Optional.empty();
    }

    private static Optional<Message> change(Message name, double amount) {
        return words(amount < 0 ? "less" : "more", name, Math.round(Math.abs(amount)));
    }

    private static Optional<Message> words(String key, Object... args) {
        return Optional.of(Message.of("price." + key, args));
    }
}
