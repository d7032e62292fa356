package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import org.jspecify.annotations.Nullable;

/** Ends the watch when its time is up, or when the ship or the crew is lost. */
public final class WatchEnd {
    private WatchEnd() {}

    /**
     * Ends the watch if it is due. When time is up it waits for games in progress, but not if the ship or crew is lost.
     */
    public static void endIfDue(ShipTransaction ship) {
        ShipState state = ship.state();

        if (!state.running()) {
            return;
        } else if (ship.health(SystemId.HULL) <= 0) {
            end(ship, ShipState.Standing.LOST);
        } else if (state.interior().people().stream().allMatch(Person::down)) {
            end(ship, ShipState.Standing.CREW_LOST);
        } else if (timeIsUp(state) && !waitsForAGame(state)) {
            end(ship, ShipState.Standing.COMPLETED);
        }
    }

    /** Whether the watch is only waiting for the games in progress. */
    public static boolean timeIsUp(ShipState ship) {
        return ship.progress().finished()
                || ship.now() >= ShipTime.millis(ship.scenario().duration());
    }

    /** Whether a game holds up the end. Once the story has reached an ending, only a player's game does. */
    private static boolean waitsForAGame(ShipState ship) {
        return ship.openTasks().stream()
                .flatMap(task -> task.attempt().stream())
                .anyMatch(attempt -> ship.story().ending() == null || !attempt.byCrew());
    }

    /** Completes the watch at once, with the ending of that id. With none, the objectives decide it. */
    public static void completeNow(ShipTransaction ship, @Nullable String ending) {
        ship.set(ship.state().story().withEnding(ending));
        end(ship, ShipState.Standing.COMPLETED);
    }

    /** Picks the first ending whose conditions hold, and which agrees with the objectives on whether the watch is won. */
    private static void pickEnding(ShipTransaction ship) {
        ShipState state = ship.state();
        state.scenario().script().endings().stream()
                .filter(ending -> !ending.when().isEmpty()
                        && ending.won() == state.objectivesMet()
                        && state.meetsAll(ending.when()))
                .findFirst()
                .ifPresent(ending -> {
                    ship.set(state.story().withEnding(ending.id()));
                    DecisionConsequences.noteEnding(ship, ending);
                });
    }

    private static void end(ShipTransaction ship, ShipState.Standing how) {
        Objectives.judgeAtEnd(ship, how == ShipState.Standing.COMPLETED);
        if (how != ShipState.Standing.COMPLETED) {
            ship.set(ship.state().story().withEnding(null));
        } else if (ship.state().story().ending() == null) {
            pickEnding(ship);
        }
        ship.state().openTasks().forEach(task -> TaskAdmission.withdraw(ship, task));
        ship.state().incidentsInForce().forEach(incident -> ship.put(incident.with(Incident.Status.FAILED), null));
        OpenDecisions.remove(ship, plan -> true);
        ship.state().downForOverhaul().forEach(system -> ship.setOnline(system, true));
        ship.sampleTimeline();
        ship.update(state -> state.withStanding(how));
        ship.log(new ShipEvent.WatchEnded(how));
    }
}
