package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import java.util.List;
import java.util.Optional;

/** The passing of time on a watch. Like all the ship's rules, it takes a state and gives a new one. */
public final class Watch {
    private Watch() {}

    public static Transition begin(Scenario scenario, long seed) {
        Draft ship = new Draft(new ShipState(
                scenario,
                seed,
                0,
                0,
                ShipState.Standing.RUNNING,
                scenario.posture(),
                scenario.glitchIntensity(),
                scenario.systems(),
                List.of(),
                List.of(),
                List.of()));
        runDueEvents(ship);
        endIfDue(ship);
        return ship.finish();
    }

    /** Runs for as many whole steps as fit in the time. */
    public static Transition advance(ShipState state, long millis) {
        Draft ship = new Draft(state);
        for (long left = millis; left >= ShipTime.STEP_MILLIS && ship.running(); left -= ShipTime.STEP_MILLIS) {
            step(ship);
        }
        return ship.finish();
    }

    /** Runs until something happens. It is for quiet spells, so it is refused while a task waits for the player. */
    public static Transition skipAhead(ShipState state) {
        if (!quiet(state)) {
            throw new RefusedException("There is still a task to answer.");
        }
        Transition next = new Transition(state, List.of());
        while (next.entries().isEmpty() && next.state().running()) {
            next = advance(next.state(), ShipTime.STEP_MILLIS);
        }
        return next;
    }

    /** Whether every open task is in the hands of the crew. */
    public static boolean quiet(ShipState state) {
        return state.running() && state.openTasks().stream().allMatch(task -> task.work() instanceof Task.ByHand);
    }

    private static void step(Draft ship) {
        ship.passTime(ShipTime.STEP_MILLIS);
        Consequences consequences = new Consequences(ship);
        for (Task task : ship.openTasks()) {
            Long expiresAt = task.expiresAt();
            if (task.work() instanceof Task.ByHand hand && hand.doneAt() <= ship.now()) {
                ship.end(task, Task.Status.SUCCEEDED);
                consequences.run(task.plan().onSuccess());
            } else if (expiresAt != null
                    && expiresAt <= ship.now()
                    && task.attempt().isEmpty()) {
                ship.end(task, Task.Status.EXPIRED);
                consequences.run(task.plan().onExpire());
            }
        }
        runDueEvents(ship);
        endIfDue(ship);
    }

    private static void runDueEvents(Draft ship) {
        for (Optional<Scenario.Event> due = ship.takeDueEvent(); due.isPresent(); due = ship.takeDueEvent()) {
            Posture posture = due.get().posture();
            if (posture != null) {
                ship.setPosture(posture);
            }
            new Consequences(ship).run(due.get().outcomes());
        }
    }

    /** A watch whose time is up waits for games in progress. A lost hull does not. */
    static void endIfDue(Draft ship) {
        if (ship.health(SystemId.HULL) <= 0) {
            end(ship, ShipState.Standing.LOST);
        } else if (ship.now() >= ShipTime.millis(ship.scenario().duration())
                && ship.openTasks().stream().allMatch(task -> task.attempt().isEmpty())) {
            end(ship, ShipState.Standing.COMPLETED);
        }
    }

    private static void end(Draft ship, ShipState.Standing how) {
        ship.openTasks().forEach(task -> ship.end(task, Task.Status.EXPIRED));
        for (Incident incident : ship.incidents()) {
            if (incident.status() == Incident.Status.ACTIVE) {
                ship.put(incident.with(Incident.Status.FAILED));
            }
        }
        ship.endWatch(how);
    }
}
