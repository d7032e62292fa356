package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.ScriptBuilder;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskPlanBuilder;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.sensors.Contact;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes what would give the story away out of a ship: the script, flags, hidden objectives, standby parts and lines that
 * have not been said. What is left is enough to draw every screen of the crew's.
 */
public final class SpoilerFilter {
    private final ShipState ship;

    private SpoilerFilter(ShipState ship) {
        this.ship = ship;
    }

    /** Returns the ship as whoever sits at that station may know it. Null is the viewscreen, or a player with no seat. */
    public static ShipState hiddenFrom(@Nullable Station seat, ShipState ship) {
        SpoilerFilter spoilers = new SpoilerFilter(ship);
        return ShipStateBuilder.builder(ship)
                .scenario(spoilers.scenario())
                .eventsRun(0)
                .story(spoilers.story())
                .tasks(ship.tasks().stream().map(spoilers::task).toList())
                .decisions(ship.decisions().stream().map(spoilers::decision).toList())
                .pacing(ship.pacing().withBacklog(List.of()))
                .log(Lists.without(ship.log(), entry -> !heardAt(seat, entry.event())))
                .build();
    }

    /** Whether the event is for that seat. Only a line that is said to another player's station is not. */
    public static boolean heardAt(@Nullable Station seat, ShipEvent event) {
        return !(event instanceof ShipEvent.Said said) || said.heardAt(seat);
    }

    public static Task hiddenIn(Task task, ShipState ship) {
        return new SpoilerFilter(ship).task(task);
    }

    public static TaskPlan hiddenIn(TaskPlan plan, ShipState ship) {
        return new SpoilerFilter(ship).plan(plan);
    }

    private Scenario scenario() {
        Scenario scenario = ship.scenario();
        Script script = scenario.script();
        Script known = ScriptBuilder.builder(Script.blank())
                .objectives(ship.objectives().stream().map(this::objective).toList())
                .director(ship.director())
                .openings(script.openings())
                .start(script.start())
                .epilogue(ship.running() ? Script.blank().epilogue() : epilogue())
                .endless(script.endless())
                .course(new CoursePlan(script.course().placed(), List.of(), List.of()))
                .teaches(script.teaches())
                .briefing(script.briefing())
                .leg(
                        script.leg() == null
                                ? null
                                : script.leg().withFlags(List.of()).withUsed(List.of()))
                .endings(ship.ending().stream()
                        .map(ending ->
                                new StoryEnding(ending.id(), ending.won(), ending.title(), ending.text(), List.of()))
                        .toList())
                .build();
        return scenario.withIncidents(List.of())
                .withTasks(List.of())
                .withEvents(List.of())
                .withScript(known);
    }

    /** Returns the last words that fit how the watch ended, unless an ending stands in their place. */
    private Script.Epilogue epilogue() {
        Script.Epilogue both = ship.ending().isPresent()
                ? Script.blank().epilogue()
                : ship.scenario().script().epilogue();
        return ship.won() ? new Script.Epilogue(both.won(), "") : new Script.Epilogue("", both.lost());
    }

    private StoryState story() {
        StoryState story = ship.story();
        return ship.running()
                ? StoryState.START
                : StoryState.START.withEnding(story.ending()).withChoices(story.choices());
    }

    private Objective objective(Objective objective) {
        return new Objective(
                objective.id(),
                objective.title(),
                conditions(objective.conditions()),
                objective.judged(),
                objective.optional(),
                false);
    }

    private Task task(Task task) {
        // The ship's own tasks hold nothing of the story. Keeping them as they are saves copying hundreds in each
        // frame.
        return task.plan().title().isLiteral() ? task.withPlan(plan(task.plan())) : task;
    }

    private TaskPlan plan(TaskPlan plan) {
        TaskTerms terms = plan.terms();
        String incidentId = plan.incidentId();
        return TaskPlanBuilder.builder(plan)
                .incidentId(incidentId != null && begun(incidentId) ? incidentId : null)
                .onSuccess(effects(plan.onSuccess()))
                .onFailure(effects(plan.onFailure()))
                .onExpire(effects(plan.onExpire()))
                .terms(terms.withOrder(order(terms.order())).withCures(options(terms.cures())))
                .build();
    }

    private Decision decision(Decision decision) {
        DecisionPlan plan = decision.plan();
        return plan.partOfTheStory() ? decision.withPlan(plan.withOptions(options(plan.options()))) : decision;
    }

    private List<Option> options(List<Option> options) {
        return options.stream()
                .map(option -> option.withWhen(conditions(option.when()))
                        .withOrder(order(option.order()))
                        .withOutcomes(effects(option.outcomes())))
                .toList();
    }

    private @Nullable Order order(@Nullable Order order) {
        return order == null ? null : new Order(conditions(order.goals()), order.holdSeconds(), order.judgedAtExpiry());
    }

    private List<Condition> conditions(List<Condition> conditions) {
        return conditions.stream().map(this::condition).toList();
    }

    private Condition condition(Condition condition) {
        if (condition instanceof Condition.OfFlag of) {
            return new Condition.Untold(ship.meets(of), of.hint());
        } else if (condition instanceof Condition.OfDecision of) {
            return new Condition.Untold(ship.meets(of), of.hint());
        } else if (condition instanceof Condition.Any any) {
            return new Condition.Any(conditions(any.branches()));
        } else if (condition instanceof Condition.Not not) {
            return new Condition.Not(condition(not.opposite()));
        } else if (condition instanceof Condition.OfContact of && !charted(of.contactId())) {
            return new Condition.OfContact("", of.is());
        } else if (condition instanceof Condition.Within near && !charted(near.contactId())) {
            return new Condition.Within("", near.kilometres());
        }
        boolean toCome = (condition instanceof Condition.OfTask task && !raised(task.taskId()))
                || (condition instanceof Condition.OfIncident incident && !begun(incident.incidentId()));
        return toCome ? new Condition.Untold(false, null) : condition;
    }

    private boolean charted(String contactId) {
        return ship.sensors().contact(contactId).filter(Contact::charted).isPresent();
    }

    private boolean raised(String planId) {
        return ship.tasks().stream().anyMatch(task -> task.plan().id().equals(planId));
    }

    private boolean begun(String incidentId) {
        return ship.incident(incidentId).isPresent();
    }

    private List<Effect> effects(List<Effect> effects) {
        return effects.stream().flatMap(effect -> effect(effect).stream()).toList();
    }

    /** Keeps an effect that only changes the ship. Of the rest, the crew are told at most what kind of thing follows. */
    private Optional<Effect> effect(Effect effect) {
        if (effect instanceof Effect.SpawnTask) {
            return untold(Effect.Untold.Sequel.TASK);
        } else if (effect instanceof Effect.SpawnIncident) {
            return untold(Effect.Untold.Sequel.INCIDENT);
        } else if (effect instanceof Effect.OpenDecision) {
            return untold(Effect.Untold.Sequel.CALL);
        } else if (effect instanceof Effect.EndWatch) {
            return untold(Effect.Untold.Sequel.END);
        }
        // The harmless kinds are listed, so that a kind that is added later stays hidden until someone has thought
        // about it.
        boolean harmless = effect instanceof Effect.AdjustValue
                || effect instanceof Effect.SetValue
                || effect instanceof Effect.SetStatus
                || effect instanceof Effect.SetGlitch
                || effect instanceof Effect.AdjustGauge
                || effect instanceof Effect.TripBreaker
                || effect instanceof Effect.TakeLane
                || effect instanceof Effect.IsolateCoolant
                || effect instanceof Effect.AbandonRoom
                || effect instanceof Effect.Reclaim
                || effect instanceof Effect.BringOnline
                || effect instanceof Effect.ReportRooms
                || effect instanceof Effect.Untold
                || (effect instanceof Effect.ResolveIncident resolve && begun(resolve.target()));
        return harmless ? Optional.of(effect) : Optional.empty();
    }

    private static Optional<Effect> untold(Effect.Untold.Sequel sequel) {
        return Optional.of(new Effect.Untold(sequel));
    }
}
