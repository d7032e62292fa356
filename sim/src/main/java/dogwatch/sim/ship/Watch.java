package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.deck.AirRules;
import dogwatch.sim.ship.deck.FireRules;
import dogwatch.sim.ship.deck.PeopleRules;
import dogwatch.sim.ship.deck.Person;
import dogwatch.sim.ship.director.Director;
import dogwatch.sim.ship.incidents.Incidents;
import dogwatch.sim.ship.incidents.NeededRepairs;
import dogwatch.sim.ship.incidents.Threats;
import dogwatch.sim.ship.power.PowerRules;
import dogwatch.sim.ship.scope.SensorRules;
import java.util.List;
import java.util.function.Consumer;

/** The passing of time on a watch. Like all the ship's rules, it takes a state and gives a new one. */
public final class Watch {
    private static final long SECOND = ShipTime.millis(1);

    private Watch() {}

    public static Transition begin(Scenario scenario, long seed) {
        Draft ship = new Draft(ShipState.fresh(scenario, seed));
        Director.begin(ship);
        Story.runDueEvents(ship);
        PowerRules.share(ship);
        sample(ship);
        endIfDue(ship);
        return ship.finish();
    }

    public static Transition advance(ShipState state, long millis) {
        return advance(state, millis, ship -> {});
    }

    /** Runs for as many whole steps as fit in the time. The crew act after each. */
    public static Transition advance(ShipState state, long millis, Consumer<Draft> crew) {
        Draft ship = new Draft(state);
        for (long left = millis; left >= ShipTime.STEP_MILLIS && underWay(ship.state()); left -= ShipTime.STEP_MILLIS) {
            step(ship, crew);
        }
        return ship.finish();
    }

    /** Runs until something happens. It is for quiet spells, so it is refused while a task waits for a player. */
    public static Transition skipAhead(ShipState state, Consumer<Draft> crew) {
        if (!quiet(state)) {
            throw new RefusedException(state.scenario().say("refused.not_quiet"));
        }
        Draft ship = new Draft(state);
        while (!ship.eventful() && ship.state().running()) {
            step(ship, crew);
        }
        return ship.finish();
    }

    /** Whether the ship has no director to fill the gap, and every open task is in the hands of the crew. */
    public static boolean quiet(ShipState state) {
        return underWay(state)
                && state.scenario().script().director() == null
                && state.openTasks().stream()
                        .allMatch(task -> task.work() instanceof Task.ByHand
                                || task.attempt().filter(Task.Attempt::byCrew).isPresent());
    }

    private static boolean underWay(ShipState state) {
        return state.running() && !state.moderation().paused();
    }

    private static void step(Draft ship, Consumer<Draft> crew) {
        ship.update(state -> state.withNow(state.now() + ShipTime.STEP_MILLIS));
        PowerRules.step(ship);
        SensorRules.step(ship);
        FireRules.step(ship);
        AirRules.step(ship);
        PeopleRules.step(ship);
        Progress progress = ship.state().progress();
        ship.set(progress.withDistance(
                progress.distance() + ship.state().output(SystemId.ENGINES) * ShipTime.STEP_SECONDS));
        Threats.step(ship);
        workTasks(ship);
        Incidents.step(ship);
        Story.runDueEvents(ship);
        if (ship.now() % SECOND == 0) {
            Story.runTriggers(ship);
            Story.judgeObjectives(ship);
            Docket.admitWaiting(ship);
            NeededRepairs.step(ship);
            Director.step(ship);
        }
        if (ship.now() % ship.state().progress().timeline().everyMillis() == 0) {
            sample(ship);
        }
        endIfDue(ship);
        if (ship.state().running()) {
            crew.accept(ship);
        }
    }

    private static void workTasks(Draft ship) {
        List<Task> all = ship.state().tasks();
        List<Task> open = ship.state().openTasks();
        Orders.keepCalls(ship, open);
        for (Task listed : open) {
            // The ending of one task can withdraw another.
            Task task = ship.state().tasks().equals(all) ? listed : Tasks.known(ship.state(), listed.id());
            Order order = task.plan().terms().order();
            if (!task.open()) {
                continue;
            }
            if (order != null) {
                Orders.judge(ship, task, order);
            } else if (task.work() instanceof Task.ByHand hand) {
                Errands.work(ship, task, hand);
            } else if (task.overdue(ship.now()) && task.attempt().isEmpty()) {
                Endings.expire(ship, task);
            }
        }
    }

    private static void sample(Draft ship) {
        Progress progress = ship.state().progress();
        ship.set(progress.withTimeline(progress.timeline().including(ship.state())));
    }

    /** A watch whose time is up waits for games in progress. A lost hull or crew does not. */
    static void endIfDue(Draft ship) {
        ShipState state = ship.state();
        boolean timeUp = state.progress().finished()
                || state.now() >= ShipTime.millis(state.scenario().duration());
        if (!state.running()) {
            return;
        } else if (ship.health(SystemId.HULL) <= 0) {
            end(ship, ShipState.Standing.LOST);
        } else if (state.deck().people().stream().allMatch(Person::down)) {
            end(ship, ShipState.Standing.CREW_LOST);
        } else if (timeUp
                && state.openTasks().stream().allMatch(task -> task.attempt().isEmpty())) {
            end(ship, ShipState.Standing.COMPLETED);
        }
    }

    private static void end(Draft ship, ShipState.Standing how) {
        Story.judgeAtEnd(ship, how == ShipState.Standing.COMPLETED);
        ship.state().openTasks().forEach(task -> Endings.withdraw(ship, task));
        ship.state().activeIncidents().forEach(incident -> ship.put(incident.with(Incident.Status.FAILED), null));
        sample(ship);
        ship.update(state -> state.withStanding(how));
        ship.log(new ShipEvent.WatchEnded(how));
    }
}
