package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the game master can do. */
public sealed interface GameMasterCommand extends RuleCommand {
    /** Stops or restarts the ship's time. */
    @StoredAs("set_paused")
    record SetPaused(boolean paused) implements GameMasterCommand {}

    /** Sets a system's health, from 0 to 100. */
    @StoredAs("set_health")
    record SetHealth(SystemId system, double value) implements GameMasterCommand {}

    /** Takes a system offline, or brings it back. */
    @StoredAs("set_online")
    record SetOnline(SystemId system, boolean online) implements GameMasterCommand {}

    /** Sets one of the gauges in {@link Gauge#SETTABLE}. */
    @StoredAs("set_gauge")
    record SetGauge(Gauge gauge, double value) implements GameMasterCommand {}

    /** Sets the glitch intensity, from 0 to 1. */
    @StoredAs("set_glitch")
    record SetGlitch(double intensity) implements GameMasterCommand {}

    /** Sets the alert posture. The captain leaves it for a minute, unless danger calls for a higher one. */
    @StoredAs("set_posture")
    record SetPosture(Posture posture) implements GameMasterCommand {}

    /**
     * Starts one of the ten incidents.
     *
     * @param room null for its type's usual room, or a random one of several
     * @param warned whether debris, a flare or a raider comes across the scope first
     */
    @StoredAs("start_incident")
    record StartIncident(
            Incident.Type type,
            Incident.Severity severity,
            @Nullable Compartment room,
            boolean warned) implements GameMasterCommand {}

    /** Ends an incident as though it had been dealt with. */
    @StoredAs("resolve_incident")
    record ResolveIncident(String incidentId) implements GameMasterCommand {}

    /**
     * Raises a repair of the system, however full the station is.
     *
     * @param title blank for the default title
     * @param minigameId null for a task that is done by hand
     */
    @StoredAs("raise_task")
    record RaiseTask(
            String title,
            Station station,
            SystemId system,
            @Nullable String minigameId,
            int difficulty) implements GameMasterCommand {
        public static final int LONGEST_TITLE = 80;
    }

    /** Ends an open task as though its game had ended with the outcome. */
    @StoredAs("force_outcome")
    record ForceOutcome(String taskId, Outcome outcome) implements GameMasterCommand {}

    /** Enables or disables a game for this watch. Tasks with a disabled game can only be done by hand. */
    @StoredAs("set_game_enabled")
    record SetGameEnabled(String minigameType, boolean enabled) implements GameMasterCommand {}

    /** Makes every game that the player opens so many steps harder, or easier when negative. */
    @StoredAs("set_offset")
    record SetOffset(String player, int steps) implements GameMasterCommand {}

    /** Writes a line in every station's log, and shows it on the viewscreen. */
    @StoredAs("announce")
    record Announce(String text) implements GameMasterCommand {
        public static final int LONGEST = 200;
    }

    /** Makes an item of the story happen now, and not again at its own time. */
    @StoredAs("fire_event")
    record FireEvent(String eventId) implements GameMasterCommand {}

    /** Puts an item of the story off by so many seconds. One that is on standby then happens that long from now. */
    @StoredAs("delay_event")
    record DelayEvent(String eventId, int seconds) implements GameMasterCommand {
        public static final int LONGEST = 3600;
    }

    /** Strikes an item of the story out, so that neither its time nor an outcome brings it. */
    @StoredAs("skip_event")
    record SkipEvent(String eventId) implements GameMasterCommand {}

    /** Puts one of the scenario's decisions to the crew now. */
    @StoredAs("open_decision")
    record OpenDecision(String decisionId) implements GameMasterCommand {}

    /** Sets a flag of the story, to 1 if the value is null. */
    @StoredAs("set_flag")
    record SetFlag(String flag, @Nullable Double value) implements GameMasterCommand {}

    /** Reveals, cancels or decides one of the scenario's objectives. */
    @StoredAs("set_objective")
    record SetObjective(String objectiveId, Verdict status) implements GameMasterCommand {
        /** What becomes of the objective. */
        public enum Verdict {
            REVEALED,
            CANCELLED,
            MET,
            MISSED
        }
    }

    /** Says a line as one of the speakers, to one station or, if that is null, to the whole ship. */
    @StoredAs("say")
    record Say(String speaker, String text, @Nullable Station to) implements GameMasterCommand {}

    /**
     * Puts a question that the scenario does not have. The last option is its default, and none does anything.
     *
     * @param speaker null for the captain
     * @param timeLimit seconds; null for the usual limit of a decision
     */
    @StoredAs("ask_crew")
    record AskCrew(
            @Nullable String speaker,
            String text,
            List<String> options,
            @Nullable Integer timeLimit) implements GameMasterCommand {
        public static final int LONGEST_OPTION = 80;

        public AskCrew {
            options = List.copyOf(options);
        }
    }

    /** Completes the watch at once, with the ending of that id. With none, the objectives decide it. */
    @StoredAs("end_watch")
    record EndWatch(@Nullable String ending) implements GameMasterCommand {}
}
