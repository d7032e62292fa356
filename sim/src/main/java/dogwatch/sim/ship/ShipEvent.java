package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Harm;
import dogwatch.sim.ship.scope.ContactKind;
import dogwatch.sim.ship.scope.Strike;
import org.jspecify.annotations.Nullable;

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

    /** A system's health has moved. The cause is absent only in what the first format stored. */
    record HealthChanged(
            SystemId system,
            double from,
            double to,
            @Nullable String cause) implements ShipEvent {}

    /** A system has gone offline or come back. */
    record OnlineChanged(SystemId system, boolean online) implements ShipEvent {}

    /** The glitch intensity has moved. */
    record GlitchChanged(double from, double to) implements ShipEvent {}

    /** An incident has begun or changed its status. */
    record IncidentChanged(Incident incident, @Nullable String cause) implements ShipEvent {}

    /** The state of alert has changed. */
    record PostureChanged(Posture posture) implements ShipEvent {}

    /** A line from the scenario. */
    record Announced(String text) implements ShipEvent {}

    /** A task is no longer needed, and costs nothing. */
    record TaskWithdrawn(String taskId, String title) implements ShipEvent {}

    /** A gauge has been moved at a stroke. */
    record GaugeChanged(Gauge gauge, double from, double to) implements ShipEvent {}

    /** An incident that was left alone has reached the next severity. */
    record IncidentWorsened(Incident incident) implements ShipEvent {}

    /** Someone has begun to suffer. */
    record CrewHurt(String name, Compartment room, Harm harm) implements ShipEvent {}

    /** The sweep has found something. */
    record ContactFound(String label, boolean inbound) implements ShipEvent {}

    /** A contact was given the wrong name. */
    record ContactMistaken(String label, ContactKind guess) implements ShipEvent {}

    /** A contact has been classified. */
    record ContactIdentified(
            String label, ContactKind contact, @Nullable String name) implements ShipEvent {}

    /** A lock has given warning. The strike is absent while only Sensors knows the place and time. */
    record Warned(ContactKind threat, @Nullable Strike strike) implements ShipEvent {}

    /** A threat has hit. The share that the crew's defences took off it is from 0 to 1. */
    record Struck(ContactKind threat, Compartment room, double blunted) implements ShipEvent {}

    /** One of the AI crew says what they have changed. */
    record CrewSaid(Station station, String text) implements ShipEvent {}

    /** A station can now be taken. */
    record StationOpened(Station station) implements ShipEvent {}

    /** An objective has been met, or can no longer be. */
    record ObjectiveSettled(String title, boolean met) implements ShipEvent {}

    /** Any other report from the ship. */
    record Noted(News news, String text) implements ShipEvent {}

    /** The watch is over. */
    record WatchEnded(ShipState.Standing standing) implements ShipEvent {}
}
