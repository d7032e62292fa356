package dogwatch.sim.scenario;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemStatus;
import org.jspecify.annotations.Nullable;

/** One thing that a task's ending, or a scenario's event, does to the ship. */
public sealed interface Effect {
    /** Adds to a system's health. */
    @StoredAs("adjust_value")
    record AdjustValue(SystemId target, double value) implements Effect {}

    /** Sets a system's health. */
    @StoredAs("set_value")
    record SetValue(SystemId target, double value) implements Effect {}

    /** Takes a system offline, or brings it online with the nearest health that has the status. */
    @StoredAs("set_status")
    record SetStatus(SystemId target, SystemStatus value) implements Effect {}

    /** Raises the scenario's task of that id, {@code value} times. */
    @StoredAs("spawn_task")
    record SpawnTask(String target, int value) implements Effect {}

    /** Starts the scenario's incident of that id, unless it is already active. */
    @StoredAs("spawn_incident")
    record SpawnIncident(String target) implements Effect {}

    /** Ends an incident. */
    @StoredAs("resolve_incident")
    record ResolveIncident(String target) implements Effect {}

    /** Sets the ship's glitch intensity. */
    @StoredAs("set_glitch")
    record SetGlitch(double value) implements Effect {}

    /** Writes a line in the log. */
    @StoredAs("emit_event")
    record EmitEvent(String value) implements Effect {}

    /** Puts the scenario's contact of that id on the scope. */
    @StoredAs("spawn_contact")
    record SpawnContact(String target) implements Effect {}

    /** Adds to one of the gauges that can be set. */
    @StoredAs("adjust_gauge")
    record AdjustGauge(Gauge target, double value) implements Effect {}

    /** Opens a consumer's breaker. */
    @StoredAs("trip_breaker")
    record TripBreaker(SystemId target) implements Effect {}

    /** Completes the watch before its time, with the ending of that id. With none, the objectives decide it. */
    @StoredAs("end_watch")
    record EndWatch(@Nullable String target) implements Effect {}

    /** Puts the scenario's decision of that id to the crew, unless it is already open. */
    @StoredAs("open_decision")
    record OpenDecision(String target) implements Effect {}

    /** Chooses a lane of the next fork. */
    @StoredAs("take_lane")
    record TakeLane(Lane target) implements Effect {}

    /** Takes so many units of coolant out of use, until the coolant system is overhauled. */
    @StoredAs("isolate_coolant")
    record IsolateCoolant(int value) implements Effect {}

    /** Leaves a room open to space. Its system works at half until the hull is overhauled. */
    @StoredAs("abandon_room")
    record AbandonRoom(Compartment target) implements Effect {}

    /** Gives back what was given up: isolated coolant for the coolant system, and abandoned rooms for the hull. */
    @StoredAs("reclaim")
    record Reclaim(SystemId target) implements Effect {}

    /** Brings a system online, with the health that it has. */
    @StoredAs("bring_online")
    record BringOnline(SystemId target) implements Effect {}

    /** Tells Command who is in which room. */
    @StoredAs("report_rooms")
    record ReportRooms() implements Effect {}

    /** Sets a flag of the story. */
    @StoredAs("set_flag")
    record SetFlag(String target, double value) implements Effect {}

    /** Adds to a flag of the story. */
    @StoredAs("adjust_flag")
    record AdjustFlag(String target, double value) implements Effect {}

    /** Has the speaker of that id say a line, to one station or, if that is null, to the whole ship. */
    @StoredAs("say")
    record Say(String target, String value, @Nullable Station to) implements Effect {}

    /** Withdraws every task that was raised from the plan of that id, at no cost. */
    @StoredAs("cancel_task")
    record CancelTask(String target) implements Effect {}

    /** Tells the crew of a hidden objective, which counts from then on. */
    @StoredAs("reveal_objective")
    record RevealObjective(String target) implements Effect {}

    /** Drops an objective that has not been met, so that it counts neither way. */
    @StoredAs("cancel_objective")
    record CancelObjective(String target) implements Effect {}

    /** Moves a contact. A bearing or a range that is null stays as it is. */
    @StoredAs("move_contact")
    record MoveContact(
            String target,
            @Nullable Double bearing,
            @Nullable Double range) implements Effect {}

    /** Takes a contact off the scope. */
    @StoredAs("remove_contact")
    record RemoveContact(String target) implements Effect {}

    /** Replaces the director's plan. */
    @StoredAs("set_director")
    record SetDirector(DirectorPlan value) implements Effect {}

    /** Shows the scenario's picture of that name, with a caption that may be empty. */
    @StoredAs("show_picture")
    record ShowPicture(String target, String value) implements Effect {}

    /** Plays the scenario's sound of that name. */
    @StoredAs("play_sound")
    record PlaySound(String target) implements Effect {}

    /** Publishes a name for props to act on. */
    @StoredAs("cue")
    record Cue(String target) implements Effect {}

    /** Stands in for an effect that would give the story away, in what the crew are sent. */
    @StoredAs("untold")
    record Untold(Sequel value) implements Effect {
        /** What the crew may know will follow. */
        public enum Sequel {
            TASK,
            INCIDENT,
            CALL,
            END
        }
    }
}
