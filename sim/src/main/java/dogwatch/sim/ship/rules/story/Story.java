package dogwatch.sim.ship.rules.story;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.director.Director;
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
            run(ship, due);
        }
        for (CrewPost post : ship.state().posts()) {
            if (post.opensAt() > 0 && post.opensAt() == ship.now()) {
                ship.log(new ShipEvent.StationOpened(post.station()));
            }
        }
    }

    public static void runTriggers(ShipTransaction ship) {
        List<Script.Trigger> triggers = ship.scenario().script().triggers();
        for (int index = 0; index < triggers.size(); index++) {
            Script.Trigger trigger = triggers.get(index);
            WatchProgress progress = ship.state().progress();
            if (trigger.event().atMillis() <= ship.now()
                    && !progress.fired().contains(index)
                    && ship.state().meetsAll(trigger.when())) {
                ship.set(progress.withFired(Lists.plus(progress.fired(), index)));
                run(ship, trigger.event());
            }
        }
    }

    private static void run(ShipTransaction ship, Scenario.Event event) {
        Posture posture = event.posture();
        if (posture != null) {
            Director.holdPosture(ship, posture);
        }
        new Effects(
                        ship,
                        Message.literal(requireNonNullElse(
                                event.cause(), ship.scenario().name())))
                .run(event.outcomes());
    }
}
