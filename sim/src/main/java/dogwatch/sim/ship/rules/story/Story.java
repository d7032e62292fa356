package dogwatch.sim.ship.rules.story;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.director.Director;
import dogwatch.sim.ship.rules.outcomes.DecisionConsequences;
import dogwatch.sim.ship.rules.outcomes.Effects;
import java.util.List;

/** Runs what the scenario's author wrote: its events, its triggers and the opening of stations. */
public final class Story {
    private Story() {}

    public static void runDueEvents(ShipTransaction ship) {
        List<Scenario.Event> events = ship.scenario().events();
        while (ship.state().eventsRun() < events.size()
                && events.get(ship.state().eventsRun()).atMillis() <= ship.now()) {
            Scenario.Event due = events.get(ship.state().eventsRun());
            ship.update(state -> state.withEventsRun(state.eventsRun() + 1));
            if (!ship.state().story().overrides(due.id())) {
                run(ship, due, List.of());
            }
        }
        for (StoryState.Postponed postponed : ship.state().story().postponed()) {
            if (postponed.until() <= ship.now()) {
                ship.set(ship.state().story().releasing(postponed.eventId()));
                if (!postponed.waitsForConditions()) {
                    StorySchedule.find(ship.state(), postponed.eventId())
                            .ifPresent(item -> fire(ship, item.event(), item.when()));
                }
            }
        }
        for (CrewPost post : ship.state().posts()) {
            if (post.opensAt() > 0 && post.opensAt() == ship.now()) {
                ship.log(new ShipEvent.StationOpened(post.station()));
            }
        }
    }

    public static void runTriggers(ShipTransaction ship) {
        for (Script.Trigger trigger : ship.scenario().script().triggers()) {
            Scenario.Event event = trigger.event();
            if (event.atMillis() > ship.now()
                    || ship.state().story().overrides(event.id())
                    || !ship.state().meetsAll(trigger.when())) {
                continue;
            }
            if (trigger.delayMillis() > 0) {
                postpone(ship, new StoryState.Postponed(event.id(), ship.now() + trigger.delayMillis(), false));
            } else {
                fire(ship, event, trigger.when());
            }
        }
    }

    /** Runs an event now, in place of whenever it would have happened. The conditions are those that it waited for. */
    public static void fire(ShipTransaction ship, Scenario.Event event, List<Condition> when) {
        StoryState story = ship.state().story().releasing(event.id());
        ship.set(story.withFired(Lists.plus(story.fired(), event.id())));
        run(ship, event, DecisionConsequences.behind(ship.state(), when));
    }

    public static void postpone(ShipTransaction ship, StoryState.Postponed postponed) {
        StoryState story = ship.state().story().releasing(postponed.eventId());
        ship.set(story.withPostponed(Lists.plus(story.postponed(), postponed)));
    }

    private static void run(ShipTransaction ship, Scenario.Event event, List<StoryState.Cause> causes) {
        Posture posture = event.posture();
        if (posture != null) {
            Director.holdPosture(ship, posture);
        }
        Effects effects = new Effects(
                ship,
                Message.literal(
                        requireNonNullElse(event.cause(), ship.scenario().name())));
        DecisionConsequences.trace(ship, causes, event.outcomes(), () -> effects.run(event.outcomes()));
    }
}
