package dogwatch.sim.ship.master;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Endings;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Lists;
import dogwatch.sim.ship.Moderation;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.RuleCommand;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.Tasks;
import dogwatch.sim.ship.Terms;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.director.Captain;
import dogwatch.sim.ship.incidents.IncidentPlan;
import dogwatch.sim.ship.incidents.Incidents;
import dogwatch.sim.ship.incidents.Repair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the game master can do. See {@link MasterStep} for taking it back. */
public sealed interface MasterCommand extends RuleCommand {
    /** Stops or restarts the ship's time. */
    @StoredAs("set_paused")
    record SetPaused(boolean paused) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.set(ship.state().moderation().withPaused(paused));
        }
    }

    /** From 0 to 100. */
    @StoredAs("set_health")
    record SetHealth(SystemId system, double value) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("Health", value, 0, (int) SystemState.FULL);
            ship.setHealth(system, value, ship.say("cause.master"));
        }
    }

    /** Takes a system offline, or brings it back. */
    @StoredAs("set_online")
    record SetOnline(SystemId system, boolean online) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.setOnline(system, online);
        }
    }

    /** For one of {@link Gauge#SETTABLE}. */
    @StoredAs("set_gauge")
    record SetGauge(Gauge gauge, double value) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin(
                    "The value", value, 0, (int) (gauge == Gauge.DISTANCE ? Condition.NO_LIMIT : Gauge.FULL));
            gauge.set(ship, value);
        }
    }

    /** From 0 to 1. */
    @StoredAs("set_glitch")
    record SetGlitch(double intensity) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("The glitch intensity", intensity, 0, 1);
            ship.setGlitch(intensity);
        }
    }

    /** The captain leaves it for a minute, unless danger calls for a higher one. */
    @StoredAs("set_posture")
    record SetPosture(Posture posture) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            Captain.holdPosture(ship, posture);
        }
    }

    /**
     * Starts one of the ten incidents.
     *
     * @param room the usual place, or one drawn by lot, when absent
     * @param warned whether debris, a flare or a raider comes across the scope first
     */
    @StoredAs("start_incident")
    record StartIncident(
            Incident.Type type,
            Incident.Severity severity,
            @Nullable Compartment room,
            boolean warned) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            if (type == Incident.Type.OTHER) {
                throw new RefusedException(RefusedException.Reason.VALUE, ship.say("refused.incident_type"));
            }
            Incidents.start(
                    ship,
                    IncidentPlan.of(type, severity)
                            .withRoom(room)
                            .withWarning(warned ? IncidentPlan.USUAL_WARNING : 0));
        }
    }

    /** Ends an incident as though it had been dealt with. */
    @StoredAs("resolve_incident")
    record ResolveIncident(String incidentId) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            if (ship.state().incident(incidentId).filter(Incident::open).isEmpty()) {
                throw ship.refusal("refused.no_incident", incidentId);
            }
            Incidents.resolve(ship, incidentId);
        }
    }

    /**
     * Raises a repair of the system, however full the station is.
     *
     * @param title a usual one when blank
     * @param minigameId absent for a task that is done by hand
     */
    @StoredAs("raise_task")
    record RaiseTask(
            String title,
            Station station,
            SystemId system,
            @Nullable String minigameId,
            int difficulty) implements MasterCommand {
        public static final int LONGEST_TITLE = 80;
        private static final double GAIN = 20;

        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("The difficulty", difficulty, Difficulty.MIN, Difficulty.MAX);
            RefusedException.unlessWithin("The length of the title", title.length(), 0, LONGEST_TITLE);
            TaskPlan usual = Repair.of(system).plan(ship, "master~", ship.say("task.master.why"), difficulty, GAIN);
            String words = title.isBlank() ? ship.say("task.master", ship.name(system)) : title.strip();
            Docket.force(
                    ship,
                    usual.withTitle(words)
                            .withStation(station)
                            .withMinigameId(minigameId)
                            .withTerms(Terms.usual(station, system)));
        }
    }

    /** Ends an open task as though its game had. */
    @StoredAs("force_outcome")
    record ForceOutcome(String taskId, Outcome outcome) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            Endings.force(ship, Tasks.open(ship.state(), taskId), outcome);
        }
    }

    /** For this watch. Tasks with a game that is off can only be done by hand. */
    @StoredAs("set_game_enabled")
    record SetGameEnabled(String minigameType, boolean enabled) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            Moderation moderation = ship.state().moderation();
            List<String> others = Lists.without(moderation.disabledGames(), minigameType::equals);
            ship.set(moderation.withDisabledGames(enabled ? others : Lists.plus(others, minigameType)));
        }
    }

    /** Makes every game that the player opens so many steps harder, or easier when negative. */
    @StoredAs("set_offset")
    record SetOffset(String player, int steps) implements MasterCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("The offset", steps, -Moderation.MOST_OFFSET, Moderation.MOST_OFFSET);
            Moderation moderation = ship.state().moderation();
            List<Moderation.Offset> others = Lists.without(
                    moderation.offsets(), offset -> offset.player().equals(player));
            ship.set(moderation.withOffsets(Lists.plus(others, new Moderation.Offset(player, steps))));
        }
    }

    /** Writes a line in every station's log, and shows it on the viewscreen. */
    @StoredAs("announce")
    record Announce(String text) implements MasterCommand {
        public static final int LONGEST = 200;

        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin(
                    "The length of the message", text.strip().length(), 1, LONGEST);
            ship.log(new ShipEvent.Announced(text.strip()));
        }
    }
}
