package dogwatch.sim.ship.rules.gamemaster;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.GameMasterSettings;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.director.Director;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.sim.ship.rules.tasks.RepairTasks;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;

/** Carries out the game master's commands. */
public final class GameMasterControls {
    private static final double GAIN = 20;

    private GameMasterControls() {}

    @Exhaustive(GameMasterCommand.class)
    public static void apply(ShipTransaction ship, GameMasterCommand given) {
        if (given instanceof GameMasterCommand.SetPaused command) {
            ship.set(ship.state().moderation().withPaused(command.paused()));
        } else if (given instanceof GameMasterCommand.SetHealth command) {
            setHealth(ship, command);
        } else if (given instanceof GameMasterCommand.SetOnline command) {
            ship.setOnline(command.system(), command.online());
        } else if (given instanceof GameMasterCommand.SetGauge command) {
            setGauge(ship, command);
        } else if (given instanceof GameMasterCommand.SetGlitch command) {
            setGlitch(ship, command);
        } else if (given instanceof GameMasterCommand.SetPosture command) {
            Director.holdPosture(ship, command.posture());
        } else if (given instanceof GameMasterCommand.StartIncident command) {
            startIncident(ship, command);
        } else if (given instanceof GameMasterCommand.ResolveIncident command) {
            resolveIncident(ship, command);
        } else if (given instanceof GameMasterCommand.RaiseTask command) {
            raiseTask(ship, command);
        } else if (given instanceof GameMasterCommand.ForceOutcome command) {
            TaskOutcomes.force(ship, Tasks.open(ship.state(), command.taskId()), command.outcome());
        } else if (given instanceof GameMasterCommand.SetGameEnabled command) {
            setGameEnabled(ship, command);
        } else if (given instanceof GameMasterCommand.SetOffset command) {
            setOffset(ship, command);
        } else if (given instanceof GameMasterCommand.Announce command) {
            announce(ship, command);
        } else if (given instanceof GameMasterCommand.FireEvent command) {
            StoryControls.fire(ship, command.eventId());
        } else if (given instanceof GameMasterCommand.DelayEvent command) {
            StoryControls.delay(ship, command);
        } else if (given instanceof GameMasterCommand.SkipEvent command) {
            StoryControls.skip(ship, command.eventId());
        } else if (given instanceof GameMasterCommand.OpenDecision command) {
            StoryControls.openDecision(ship, command.decisionId());
        } else if (given instanceof GameMasterCommand.SetFlag command) {
            StoryControls.setFlag(ship, command);
        } else if (given instanceof GameMasterCommand.SetObjective command) {
            StoryControls.setObjective(ship, command);
        } else if (given instanceof GameMasterCommand.Say command) {
            StoryControls.say(ship, command);
        } else if (given instanceof GameMasterCommand.AskCrew command) {
            StoryControls.ask(ship, command);
        } else if (given instanceof GameMasterCommand.EndWatch command) {
            StoryControls.endWatch(ship, command.ending());
        }
    }

    private static void setHealth(ShipTransaction ship, GameMasterCommand.SetHealth command) {
        RefusedException.unlessWithin(Message.of("range.health"), command.value(), 0, (int) SystemState.FULL);
        ship.setHealth(command.system(), command.value(), Message.of("cause.master"));
    }

    private static void setGauge(ShipTransaction ship, GameMasterCommand.SetGauge command) {
        RefusedException.unlessWithin(Message.of("range.value"), command.value(), 0, (int)
                command.gauge().most());
        ship.setGauge(command.gauge(), command.value());
    }

    private static void setGlitch(ShipTransaction ship, GameMasterCommand.SetGlitch command) {
        RefusedException.unlessWithin(Message.of("range.glitch_intensity"), command.intensity(), 0, 1);
        ship.setGlitch(command.intensity());
    }

    private static void startIncident(ShipTransaction ship, GameMasterCommand.StartIncident command) {
        if (command.type() == Incident.Type.OTHER) {
            throw new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.incident_type"));
        }
        Incidents.start(
                ship,
                IncidentPlan.of(command.type(), command.severity())
                        .withRoom(command.room())
                        .withWarning(command.warned() ? IncidentPlan.USUAL_WARNING : 0));
    }

    private static void resolveIncident(ShipTransaction ship, GameMasterCommand.ResolveIncident command) {
        if (ship.state().incident(command.incidentId()).filter(Incident::open).isEmpty()) {
            throw ship.refusal("refused.no_incident", command.incidentId());
        }
        Incidents.resolve(ship, command.incidentId());
    }

    private static void raiseTask(ShipTransaction ship, GameMasterCommand.RaiseTask command) {
        RefusedException.unlessWithin(
                Message.of("range.difficulty"), command.difficulty(), Difficulty.MIN, Difficulty.MAX);
        RefusedException.unlessWithin(
                Message.of("range.length_of_title"),
                command.title().length(),
                0,
                GameMasterCommand.RaiseTask.LONGEST_TITLE);
        TaskPlan usual = RepairTasks.plan(
                ship.state(),
                Repair.of(command.system()),
                "master~",
                Message.of("task.master.why"),
                command.difficulty(),
                GAIN);
        Message words = command.title().isBlank()
                ? Message.of("task.master", ship.name(command.system()))
                : Message.literal(command.title().strip());
        TaskAdmission.force(
                ship,
                usual.withTitle(words)
                        .withStation(command.station())
                        .withMinigameId(command.minigameId())
                        .withTerms(TaskTerms.usual(command.station(), command.system())));
    }

    private static void setGameEnabled(ShipTransaction ship, GameMasterCommand.SetGameEnabled command) {
        GameMasterSettings gameMasterSettings = ship.state().moderation();
        List<String> others = Lists.without(gameMasterSettings.disabledGames(), command.minigameType()::equals);
        ship.set(gameMasterSettings.withDisabledGames(
                command.enabled() ? others : Lists.plus(others, command.minigameType())));
    }

    private static void setOffset(ShipTransaction ship, GameMasterCommand.SetOffset command) {
        RefusedException.unlessWithin(
                Message.of("range.offset"),
                command.steps(),
                -GameMasterSettings.MOST_OFFSET,
                GameMasterSettings.MOST_OFFSET);
        GameMasterSettings gameMasterSettings = ship.state().moderation();
        List<GameMasterSettings.Offset> others = Lists.without(
                gameMasterSettings.offsets(), offset -> offset.player().equals(command.player()));
        ship.set(gameMasterSettings.withOffsets(
                Lists.plus(others, new GameMasterSettings.Offset(command.player(), command.steps()))));
    }

    private static void announce(ShipTransaction ship, GameMasterCommand.Announce command) {
        ship.log(new ShipEvent.Announced(StoryControls.line(command.text())));
    }
}
