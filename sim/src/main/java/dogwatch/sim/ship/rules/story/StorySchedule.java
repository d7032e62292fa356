package dogwatch.sim.ship.rules.story;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything in a scenario that can be fired, delayed or skipped, and where each stands. It is for the game master. */
public final class StorySchedule {
    /** Where an item stands. */
    public enum Status {
        /** It will happen at a known time. */
        DUE,
        /** It waits for its conditions. */
        WAITING,
        /** It waits for an outcome or the game master. */
        STANDBY,
        HAPPENED,
        SKIPPED
    }

    /**
     * One event. A task, an incident, a contact or a decision is listed as the event that raises it.
     *
     * @param when the conditions that it waits for, or waited for
     * @param at when it is due, or the time before which it will not happen while it waits; null if there is none
     */
    public record Item(
            Scenario.Event event,
            List<Condition> when,
            Status status,
            @Nullable Long at) {
        public String id() {
            return event.id();
        }
    }

    private StorySchedule() {}

    /** Returns every item. Those that are due come first, in order of time. */
    public static List<Item> of(ShipState ship) {
        return sorted(asWritten(ship).map(item -> asChanged(ship.story(), item)));
    }

    /** Returns the same items, but counts as due each one whose conditions hold now and that only waits for its time. */
    public static List<Item> expected(ShipState ship) {
        return sorted(of(ship).stream()
                .map(item -> item.status() == Status.WAITING && item.at() != null && ship.meetsAll(item.when())
                        ? new Item(item.event(), item.when(), Status.DUE, item.at())
                        : item));
    }

    private static List<Item> sorted(Stream<Item> items) {
        return items.sorted(Comparator.comparing(Item::status)
                        .thenComparingLong(item -> item.status() == Status.DUE ? requireNonNull(item.at()) : 0))
                .toList();
    }

    public static Optional<Item> find(ShipState ship, String id) {
        return asWritten(ship)
                .filter(item -> item.id().equals(id))
                .findFirst()
                .map(item -> asChanged(ship.story(), item));
    }

    /** Returns the names of the flags that the scenario sets or reads, or that have been set, in alphabetical order. */
    public static List<String> flags(ShipState ship) {
        return Stream.concat(
                        ship.scenario().script().flags().stream(),
                        ship.story().flags().stream().map(StoryFlag::name))
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<Item> asWritten(ShipState ship) {
        List<Scenario.Event> timed = ship.scenario().events();
        Script script = ship.scenario().script();
        Set<String> timedIds = timed.stream().map(Scenario.Event::id).collect(Collectors.toCollection(TreeSet::new));
        return Stream.of(
                        IntStream.range(0, timed.size())
                                .mapToObj(index -> new Item(
                                        timed.get(index),
                                        List.of(),
                                        index < ship.eventsRun() ? Status.HAPPENED : Status.DUE,
                                        timed.get(index).atMillis())),
                        script.triggers().stream()
                                .map(trigger -> new Item(
                                        trigger.event(),
                                        trigger.when(),
                                        Status.WAITING,
                                        trigger.event().atMillis() > ship.now()
                                                ? trigger.event().atMillis()
                                                : null)),
                        script.standbyEvents().stream().map(event -> new Item(event, List.of(), Status.STANDBY, null)),
                        parts(ship).filter(item -> !timedIds.contains(item.id())))
                .flatMap(items -> items);
    }

    private static Stream<Item> parts(ShipState ship) {
        Scenario scenario = ship.scenario();
        Set<String> raised =
                ship.tasks().stream().map(task -> task.plan().id()).collect(Collectors.toCollection(TreeSet::new));
        return Stream.of(
                        scenario.script().decisions().stream()
                                .map(DecisionPlan::id)
                                .map(id -> part(
                                        new Effect.OpenDecision(id),
                                        ship.decision(id).isPresent()
                                                || ship.story().choice(id).isPresent())),
                        scenario.incidents().stream()
                                .map(IncidentPlan::id)
                                .map(id -> part(
                                        new Effect.SpawnIncident(id),
                                        ship.incident(id).isPresent()
                                                || ship.sensors().contact(id).isPresent())),
                        scenario.script().contacts().stream()
                                .map(ContactPlan::id)
                                .map(id -> part(
                                        new Effect.SpawnContact(id),
                                        ship.sensors().contact(id).isPresent())),
                        scenario.tasks().stream()
                                .map(TaskPlan::id)
                                .map(id -> part(new Effect.SpawnTask(id, 1), raised.contains(id))))
                .flatMap(items -> items);
    }

    private static Item part(Effect raise, boolean raised) {
        return new Item(Scenario.Event.raising(raise, 0), List.of(), raised ? Status.HAPPENED : Status.STANDBY, null);
    }

    private static Item asChanged(StoryState story, Item item) {
        Optional<StoryState.Postponed> postponed = story.postponement(item.id());
        if (postponed.isPresent()) {
            Status status = postponed.get().waitsForConditions() ? Status.WAITING : Status.DUE;
            return new Item(item.event(), item.when(), status, postponed.get().until());
        } else if (story.skipped().contains(item.id())) {
            return new Item(item.event(), item.when(), Status.SKIPPED, null);
        }
        return story.fired().contains(item.id()) ? new Item(item.event(), item.when(), Status.HAPPENED, null) : item;
    }
}
