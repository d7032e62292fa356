package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps track of what each of the story's decisions has led to, for the debrief. A decision lies behind the flags that it
 * sets and the parts that it raises, and so behind whatever then waits for those.
 */
public final class DecisionConsequences {
    /** Beyond this many steps, nearly everything in a story would follow from its first decision. */
    private static final int MOST_STEPS = 2;

    private static final int MOST_AT_ONCE = 3;
    private static final int MOST_IN_ALL = 12;

    private DecisionConsequences() {}

    /** Notes an answer to one of the story's decisions, and that the decisions behind its conditions made it possible. */
    public static void noteChoice(ShipTransaction ship, StoryChoice choice, Option option) {
        note(ship, behind(ship.state(), option.when()), Message.of("led_to.answer", option.text()));
        StoryState story = ship.state().story();
        ship.set(story.withChoices(Lists.plus(story.choices(), choice)));
    }

    /** Notes that the decisions behind its conditions led to the ending. */
    static void noteEnding(ShipTransaction ship, StoryEnding ending) {
        note(ship, behind(ship.state(), ending.when()), endingLine(ending));
    }

    /** Returns the cause that a decision is of its own outcomes. */
    public static List<StoryState.Cause> ofDecision(String decisionId) {
        return List.of(new StoryState.Cause(StoryPart.DECISION.key(decisionId), decisionId, 0));
    }

    /** Returns the decisions that lie behind a task. */
    static List<StoryState.Cause> behind(ShipState ship, TaskPlan plan) {
        return behind(ship, StoryPart.TASK.key(plan.id())).toList();
    }

    /** Returns the decisions that lie behind those of the conditions that hold. */
    public static List<StoryState.Cause> behind(ShipState ship, List<Condition> conditions) {
        return conditions.stream()
                .flatMap(Condition::helpers)
                .filter(ship::meets)
                .flatMap(condition -> condition instanceof Condition.OfDecision of
                        ? ofDecision(of.decisionId()).stream()
                        : StoryPart.awaitedBy(condition, ship.scenario()).stream()
                                .flatMap(part -> behind(ship, part)))
                .toList();
    }

    private static Stream<StoryState.Cause> behind(ShipState ship, String part) {
        return ship.story().causes().stream().filter(cause -> cause.part().equals(part));
    }

    /** Makes a change that carries out the effects, and puts what it does down to the causes. */
    public static void trace(
            ShipTransaction ship, List<StoryState.Cause> causes, List<Effect> effects, Runnable change) {
        if (causes.isEmpty()) {
            change.run();
            return;
        }
        boolean finished = ship.state().progress().finished();
        List<ShipEvent> told = ship.eventsOf(change).stream()
                .filter(DecisionConsequences::worthTelling)
                .limit(MOST_AT_ONCE)
                .toList();
        add(ship, causes, told, MOST_IN_ALL);
        for (Effect effect : effects) {
            StoryPart.madeBy(effect).ifPresent(part -> pass(ship, causes, part));
            if (effect instanceof Effect.SpawnIncident spawn
                    && ship.state().incident(spawn.target()).isEmpty()) {
                // A threat logs nothing until it is found, and by then its cause would be forgotten.
                ship.state()
                        .sensors()
                        .contact(spawn.target())
                        .map(Contact::kind)
                        .ifPresent(
                                kind -> note(ship, causes, Message.of("led_to.threat", Message.name("contact", kind))));
            }
        }
        Optional.ofNullable(ship.state().story().ending())
                .filter(id -> !finished)
                .flatMap(ship.scenario()::ending)
                .ifPresent(ending -> note(ship, causes, endingLine(ending)));
    }

    /** Notes that the same decisions lie behind another part, one step further on. */
    public static void pass(ShipTransaction ship, List<StoryState.Cause> causes, String part) {
        for (StoryState.Cause cause : causes) {
            StoryState story = ship.state().story();
            boolean known =
                    behind(ship.state(), part).anyMatch(old -> old.decisionId().equals(cause.decisionId()));
            if (!known && cause.steps() < MOST_STEPS) {
                ship.set(story.withCauses(
                        Lists.plus(story.causes(), new StoryState.Cause(part, cause.decisionId(), cause.steps() + 1))));
            }
        }
    }

    private static Message endingLine(StoryEnding ending) {
        return Message.of(StoryChoice.LED_TO_THE_ENDING, ending.title());
    }

    private static boolean worthTelling(ShipEvent event) {
        return event instanceof ShipEvent.HealthChanged
                || event instanceof ShipEvent.GaugeChanged
                || event instanceof ShipEvent.OnlineChanged
                || event instanceof ShipEvent.IncidentChanged
                || event instanceof ShipEvent.TaskRaised
                || event instanceof ShipEvent.TaskEnded
                || event instanceof ShipEvent.DecisionOpened
                || (event instanceof ShipEvent.Said said && said.heardAt(null))
                || event instanceof ShipEvent.Announced
                || event instanceof ShipEvent.Noted;
    }

    /** Adds a line that matters enough to be kept however many others there are. */
    private static void note(ShipTransaction ship, List<StoryState.Cause> causes, Message line) {
        add(ship, causes, List.of(new ShipEvent.Noted(NoteKind.PLAIN, line)), 2 * MOST_IN_ALL);
    }

    private static void add(ShipTransaction ship, List<StoryState.Cause> causes, List<ShipEvent> events, int most) {
        for (String decisionId :
                causes.stream().map(StoryState.Cause::decisionId).distinct().toList()) {
            StoryState story = ship.state().story();
            story.choice(decisionId)
                    .filter(choice -> choice.ledTo().size() < most)
                    .ifPresent(choice -> {
                        List<StoryChoice.Consequence> all = new ArrayList<>(choice.ledTo());
                        events.forEach(event -> all.add(new StoryChoice.Consequence(ship.now(), event)));
                        ship.set(story.withChoices(
                                Lists.replacing(story.choices(), choice::equals, choice.withLedTo(all))));
                    });
        }
    }
}
