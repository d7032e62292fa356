package dogwatch.app.http.server;

import dogwatch.app.format.ErrorText;
import dogwatch.app.http.wire.ApiError;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandId;

/** What a crew token may do. Each check passes a game master, and otherwise throws a 403 that gives the reason. */
final class CrewRights {
    private CrewRights() {}

    /** Requires the station to be the caller's own, or free. */
    static void requireStation(Caller caller, ShipState ship, Station station) {
        String holder = ship.post(station).player();
        if (!caller.master() && holder != null && !holder.equals(caller.player())) {
            throw ApiError.forbidden(ErrorText.say("refused.station_held", holder));
        }
    }

    /** Requires the hand to be the caller's own. Unlike a station, a free one takes no commands. */
    static void requireHand(Caller caller, ShipState ship, HandId hand) {
        if (!caller.master() && !caller.player().equals(ship.hands().seat(hand).player())) {
            throw ApiError.forbidden(ErrorText.say("hand.refused.not_yours", hand.crewName()));
        }
    }

    /**
     * Checks the right to claim a task or open its game. Work already begun stays the caller's if the station is taken.
     */
    static void requireTask(Caller caller, ShipState ship, Task task) {
        if (!forProps(task) && !takenBy(caller, task)) {
            requireStation(caller, ship, task.plan().station());
        }
    }

    /** Checks the right to complete a task without playing its game. */
    static void requireCompletion(Caller caller, ShipState ship, Task task) {
        requireTask(caller, ship, task);
        if (!caller.master() && !forProps(task) && task.plan().minigameId() != null) {
            throw ApiError.forbidden(ErrorText.say("crew_rights.needs_recording"));
        }
    }

    /** Checks the right to report a game's result without a recording. */
    static void requireReportedResult(Caller caller, Task task, boolean withSideEffects) {
        if (caller.master()) {
            return;
        } else if (!forProps(task)) {
            throw ApiError.forbidden(ErrorText.say("crew_rights.needs_recording"));
        } else if (withSideEffects) {
            throw ApiError.forbidden(ErrorText.say("crew_rights.no_side_effects"));
        }
    }

    /**
     * Checks the right to submit a recording. One that arrives after the task was released passes here, and {@code
     * AttemptResults} checks that the attempt was the caller's.
     */
    static void requireRecordedResult(Caller caller, ShipState ship, Task task) {
        if (task.attempt().isPresent()) {
            requireTask(caller, ship, task);
        }
    }

    /** Checks the right to call off work on a task. Only the station's holder may end another player's claim. */
    static void requireCallBack(Caller caller, ShipState ship, Task task) {
        if (caller.master() || takenBy(caller, task)) {
            return;
        }
        Station station = task.plan().station();
        requireStation(caller, ship, station);
        if (task.work() instanceof Task.Claimed && ship.post(station).player() == null) {
            throw ApiError.forbidden(
                    ErrorText.say("refused.task_taken", task.plan().title(), String.valueOf(task.claimedBy())));
        }
    }

    /** Whether a player, and not one of the AI crew, is working on the task. */
    static boolean takenByPlayer(Task task) {
        return task.work() instanceof Task.Claimed
                || task.attempt().filter(Task.Attempt::onAConsole).isPresent();
    }

    private static boolean takenBy(Caller caller, Task task) {
        return takenByPlayer(task) && caller.player().equals(task.claimedBy());
    }

    /** Returns whether the task is reserved for props, as it is when raised over the API without "for_crew". */
    private static boolean forProps(Task task) {
        return task.plan().terms().urgency().reserved();
    }
}
