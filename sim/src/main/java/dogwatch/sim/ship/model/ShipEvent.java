package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.interior.Harm;
import dogwatch.sim.ship.model.sensors.Strike;
import org.jspecify.annotations.Nullable;

/** Something that has happened, as it is logged and published. */
public sealed interface ShipEvent {
    /** A new task is pending. */
    @StoredAs("task_raised")
    record TaskRaised(String taskId, Message title, Station station) implements ShipEvent {}

    /** A crew member has gone to do a task by hand. */
    @StoredAs("task_handed_out")
    record TaskHandedOut(String taskId, Message title, String crewMember) implements ShipEvent {}

    /** A crew member has been taken off a task. */
    @StoredAs("crew_called_back")
    record CrewCalledBack(String taskId, Message title, String crewMember) implements ShipEvent {}

    /** A task has succeeded, failed or expired. */
    @StoredAs("task_ended")
    record TaskEnded(String taskId, Message title, TaskStatus status) implements ShipEvent {}

    /** A game's result has been applied. It follows all the changes that the result made. */
    @StoredAs("minigame_completed")
    record MinigameCompleted(String taskId, String minigameType, Outcome outcome, int score) implements ShipEvent {}

    /** A system's health has changed. The cause is null only in events stored in the first format. */
    @StoredAs("health_changed")
    record HealthChanged(
            SystemId system,
            double from,
            double to,
            @Nullable Message cause) implements ShipEvent {}

    /** A system has gone offline or come back. */
    @StoredAs("online_changed")
    record OnlineChanged(SystemId system, boolean online) implements ShipEvent {}

    /** The glitch intensity has changed. */
    @StoredAs("glitch_changed")
    record GlitchChanged(double from, double to) implements ShipEvent {}

    /** An incident has begun or changed its status. */
    @StoredAs("incident_changed")
    record IncidentChanged(Incident incident, @Nullable Message cause) implements ShipEvent {}

    /** The state of alert has changed. */
    @StoredAs("posture_changed")
    record PostureChanged(Posture posture) implements ShipEvent {}

    /** A line from the scenario. */
    @StoredAs("announced")
    record Announced(String text) implements ShipEvent {}

    /**
     * A speaker has said a line.
     *
     * @param picture the name of the author's picture of them, if there is one
     * @param to the one station that it was said to; null for the whole ship
     * @param passedOn whether the AI crew held that station, and so let everyone hear it
     */
    @StoredAs("said")
    record Said(
            String speakerId,
            Message speaker,
            Portrait portrait,
            @Nullable String picture,
            String text,
            @Nullable Station to,
            boolean passedOn)
            implements ShipEvent {
        /** Whether it is heard at that station. Null stands for the viewscreen, and for anyone who holds none. */
        public boolean heardAt(@Nullable Station station) {
            return to == null || passedOn || to == station;
        }
    }

    /** One of the scenario's pictures is to be shown. The caption may be empty. */
    @StoredAs("picture_shown")
    record PictureShown(String name, String caption) implements ShipEvent {}

    /** One of the scenario's sounds is to be played. */
    @StoredAs("sound_played")
    record SoundPlayed(String name) implements ShipEvent {}

    /** The story has given props a cue. */
    @StoredAs("cue")
    record Cue(String name) implements ShipEvent {}

    /** A task is no longer needed, and costs nothing. */
    @StoredAs("task_withdrawn")
    record TaskWithdrawn(String taskId, Message title) implements ShipEvent {}

    /** A gauge has been set by an effect or the game master, rather than changing gradually. */
    @StoredAs("gauge_changed")
    record GaugeChanged(Gauge gauge, double from, double to) implements ShipEvent {}

    /** An incident that was left alone has reached the next severity. */
    @StoredAs("incident_worsened")
    record IncidentWorsened(Incident incident) implements ShipEvent {}

    /** A crew member has been hurt, or has begun to suffer from a room's conditions. */
    @StoredAs("crew_hurt")
    record CrewHurt(String name, Compartment room, Harm harm) implements ShipEvent {}

    /** The sweep has found something. */
    @StoredAs("contact_found")
    record ContactFound(String label, boolean inbound) implements ShipEvent {}

    /** A contact was classified wrongly. */
    @StoredAs("contact_mistaken")
    record ContactMistaken(String label, ContactKind guess) implements ShipEvent {}

    /** A contact has been classified. */
    @StoredAs("contact_identified")
    record ContactIdentified(
            String label, ContactKind contact, @Nullable String name) implements ShipEvent {}

    /** A lock has given warning. The strike is absent while only Sensors knows the place and time. */
    @StoredAs("warned")
    record Warned(ContactKind threat, @Nullable Strike strike) implements ShipEvent {}

    /** A threat has hit. The share that the crew's defences took off it is from 0 to 1. */
    @StoredAs("struck")
    record Struck(ContactKind threat, Compartment room, double blunted) implements ShipEvent {}

    /** One of the AI crew says what they have changed. */
    @StoredAs("crew_said")
    record CrewSaid(Station station, Message text) implements ShipEvent {}

    /** One of the AI crew remarks on what has happened. */
    @StoredAs("remarked")
    record Remarked(Station station, Message text) implements ShipEvent {}

    /** A call or a fork waits for an answer. */
    @StoredAs("decision_opened")
    record DecisionOpened(String decisionId, Message speaker, Message text) implements ShipEvent {}

    /** A decision has been made. {@code by} is null if nobody answered, or if the consoles voted. */
    @StoredAs("decision_made")
    record DecisionMade(
            String decisionId,
            String option,
            Message text,
            @Nullable String by) implements ShipEvent {}

    /** The ship has passed a fork. */
    @StoredAs("lane_entered")
    record LaneEntered(Lane lane) implements ShipEvent {}

    /** A station can now be taken. */
    @StoredAs("station_opened")
    record StationOpened(Station station) implements ShipEvent {}

    /** An objective has been met, or can no longer be. */
    @StoredAs("objective_settled")
    record ObjectiveSettled(String title, boolean met) implements ShipEvent {}

    /** Any other report from the ship. */
    @StoredAs("noted")
    record Noted(NoteKind news, Message text) implements ShipEvent {}

    /** The watch is over. */
    @StoredAs("watch_ended")
    record WatchEnded(ShipState.Standing standing) implements ShipEvent {}

    /** Whether the event only drives speakers or props, so that no screen lists it. */
    default boolean backstage() {
        return this instanceof Cue || this instanceof SoundPlayed;
    }
}
