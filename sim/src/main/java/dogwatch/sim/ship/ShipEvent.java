package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;

/** Something that has happened, as it is logged and published. */
public sealed interface ShipEvent {
    /** A new task is pending. */
    record TaskRaised(String taskId, String title, Station station) implements ShipEvent {}

    /** A crew member has gone to do a task by hand. */
    record TaskHandedOut(String taskId, String title, String crewMember) implements ShipEvent {}

    /** A crew member has been taken off a task. */
    record CrewCalledBack(String taskId, String title, String crewMember) implements ShipEvent {}

    /** A task has succeeded, failed or expired. */
    record TaskEnded(String taskId, String title, Task.Status status) implements ShipEvent {}

    /** A game's result has been applied. It follows all the changes that the result made. */
    record MinigameCompleted(String taskId, String minigameType, Outcome outcome, int score) implements ShipEvent {}

    /** A system's health has moved. */
    record HealthChanged(SystemId system, double from, double to) implements ShipEvent {}

    /** A system has gone offline or come back. */
    record OnlineChanged(SystemId system, boolean online) implements ShipEvent {}

    /** The glitch intensity has moved. */
    record GlitchChanged(double from, double to) implements ShipEvent {}

    /** An incident has begun or changed its status. */
    record IncidentChanged(Incident incident) implements ShipEvent {}

    /** The state of alert has changed. */
    record PostureChanged(Posture posture) implements ShipEvent {}

    /** A line from the scenario. */
    record Announced(String text) implements ShipEvent {}

    /** The watch is over. */
    record WatchEnded(ShipState.Standing standing) implements ShipEvent {}
}
