package dogwatch.sim.ship;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.ship.director.Captain;
import java.util.List;

/** Runs what the scenario's author wrote: its events, its triggers, its openings and its objectives. */
final class Story {
    private Story() {}

    static void runDueEvents(Draft ship) {
        List<Scenario.Event> events = ship.scenario().events();
        while (ship.state().eventsRun() < events.size()
                && events.get(ship.state().eventsRun()).atMillis() <= ship.now()) {
            Scenario.Event due = events.get(ship.state().eventsRun());
            ship.update(state -> state.withEventsRun(state.eventsRun() + 1));
            run(ship, due);
        }
        for (Post post : ship.state().posts()) {
            if (post.opensAt() > 0 && post.opensAt() == ship.now()) {
                ship.log(new ShipEvent.StationOpened(post.station()));
            }
        }
    }

    static void runTriggers(Draft ship) {
        List<Script.Trigger> triggers = ship.scenario().script().triggers();
        for (int index = 0; index < triggers.size(); index++) {
            Script.Trigger trigger = triggers.get(index);
            Progress progress = ship.state().progress();
            if (trigger.event().atMillis() <= ship.now()
                    && !progress.fired().contains(index)
                    && Condition.all(trigger.when(), ship.state())) {
                ship.set(progress.withFired(Lists.plus(progress.fired(), index)));
                run(ship, trigger.event());
            }
        }
    }

    private static void run(Draft ship, Scenario.Event event) {
        Posture posture = event.posture();
        if (posture != null) {
            Captain.holdPosture(ship, posture);
        }
        new Consequences(ship, requireNonNullElse(event.cause(), ship.scenario().name())).run(event.outcomes());
    }

    static void judgeObjectives(Draft ship) {
        for (Objective objective : undecided(ship)) {
            if (objective.decidedOn(ship.state())) {
                settle(ship, objective, objective.judged() == Objective.Judged.ONCE);
            }
        }
    }

    static void judgeAtEnd(Draft ship, boolean cameThrough) {
        for (Objective objective : undecided(ship)) {
            boolean counts = cameThrough || objective.judged() == Objective.Judged.ONCE;
            settle(ship, objective, counts && Condition.all(objective.conditions(), ship.state()));
        }
    }

    private static List<Objective> undecided(Draft ship) {
        return Lists.without(
                ship.scenario().script().objectives(),
                objective -> ship.state().progress().of(objective).isPresent());
    }

    private static void settle(Draft ship, Objective objective, boolean met) {
        Progress progress = ship.state().progress();
        ship.set(progress.withSettled(
                Lists.plus(progress.settled(), new Progress.Settled(objective.id(), met, ship.now()))));
        ship.log(new ShipEvent.ObjectiveSettled(objective.title(), met));
    }
}
