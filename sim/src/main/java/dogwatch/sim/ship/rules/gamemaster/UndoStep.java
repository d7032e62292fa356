package dogwatch.sim.ship.rules.gamemaster;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.decisions.Decisions;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One command that the game master can undo, with the ship before and after it. */
public record UndoStep(RuleCommand command, ShipState before, ShipState after) {
    /** Takes back what the step itself changed, and keeps all that the crew and the ship have done since. */
    public ShipChange undoing() {
        return ship -> {
            ShipState found = ship.state();
            ship.note(NoteKind.PLAIN, "note.undone");
            ship.update(now -> StateRevert.revert(before, after, now));
            undoFigures(ship);
            undoIncidents(ship);
            undoTasks(ship);
            new StoryUndo(before, after).applyTo(ship);
            PowerRules.share(ship);
            undoObjectives(ship, found);
        };
    }

    /**
     * Returns the step for a command, if it can be undone. A pause is simply resumed, and words cannot be taken back. Of
     * the crew's commands, only an answer that settles one of the story's decisions can be undone.
     */
    public static Optional<UndoStep> of(RuleCommand command, ShipState before, ShipState after) {
        boolean undoable = command instanceof CrewCommand.Decide
                ? after.story().choices().size() > before.story().choices().size()
                : command instanceof GameMasterCommand
                        && !(command instanceof GameMasterCommand.SetPaused
                                || command instanceof GameMasterCommand.Announce
                                || command instanceof GameMasterCommand.Say)
                        && !after.equals(before);
        return undoable && after.running() ? Optional.of(new UndoStep(command, before, after)) : Optional.empty();
    }

    /**
     * Returns a step for each of the story's decisions that was settled as time passed, by default or by the AI captain.
     * Each is worked out by giving the same answer on the earlier ship, so that it holds nothing else that happened.
     */
    public static List<UndoStep> ofDecisionsIn(ShipState before, Transition passed) {
        List<UndoStep> steps = new ArrayList<>();
        for (ShipEvent event : passed.events()) {
            if (event instanceof ShipEvent.DecisionMade made && passed.state().running()) {
                before.decision(made.decisionId())
                        .filter(decision -> decision.plan().partOfTheStory())
                        .ifPresent(decision -> {
                            ShipTransaction alone = new ShipTransaction(before);
                            Decisions.settle(
                                    alone,
                                    decision,
                                    decision.plan().option(made.option()).orElseThrow(),
                                    made.by());
                            steps.add(new UndoStep(
                                    new CrewCommand.Decide(made.decisionId(), made.option(), made.by()),
                                    before,
                                    alone.state()));
                        });
            }
        }
        return steps;
    }

    /**
     * Reopens each objective that the step decided, and so takes back its points. That includes one decided later whose
     * conditions changed with the undo. One that the crew decided by themselves stays decided.
     */
    private void undoObjectives(ShipTransaction ship, ShipState found) {
        for (Objective objective : ship.scenario().script().objectives()) {
            WatchProgress progress = ship.state().progress();
            boolean settledSince = before.progress().of(objective).isEmpty()
                    && progress.of(objective).isPresent();
            boolean byTheStep = (after.decides(objective) && !before.decides(objective)) || found.decides(objective);
            boolean hiddenAgain = !ship.state().objectives().contains(objective);
            boolean setByHand = command instanceof GameMasterCommand.SetObjective set
                    && set.objectiveId().equals(objective.id());
            if (setByHand || (settledSince && hiddenAgain)) {
                restoreVerdict(ship, objective);
            } else if (settledSince && byTheStep && !ship.state().decides(objective)) {
                restoreVerdict(ship, objective);
                ship.note(NoteKind.PLAIN, "note.objective_reopened", objective.title());
            }
        }
    }

    private void restoreVerdict(ShipTransaction ship, Objective objective) {
        WatchProgress progress = ship.state().progress();
        ship.set(progress.withSettled(Stream.concat(
                        progress.settled().stream()
                                .filter(settled -> !settled.objectiveId().equals(objective.id())),
                        before.progress().of(objective).stream())
                .toList()));
    }

    private void undoFigures(ShipTransaction ship) {
        for (SystemId id : SystemId.values()) {
            ship.setHealth(
                    id,
                    ship.health(id)
                            + before.system(id).value()
                            - after.system(id).value(),
                    Message.of("cause.master"));
            if (before.system(id).offline() != after.system(id).offline()) {
                ship.setOnline(id, !before.system(id).offline());
            }
        }
        for (Gauge gauge : Gauge.SETTABLE) {
            if (before.gauge(gauge) != after.gauge(gauge)) {
                ship.setGauge(gauge, ship.state().gauge(gauge) + before.gauge(gauge) - after.gauge(gauge));
            }
        }
        ship.setGlitch(ship.state().glitchIntensity() + before.glitchIntensity() - after.glitchIntensity());
        if (before.posture() != after.posture()) {
            ship.setPosture(before.posture());
        }
    }

    private void undoIncidents(ShipTransaction ship) {
        for (Contact contact : after.sensors().contacts()) {
            if (before.sensors().contact(contact.id()).isEmpty()) {
                Incidents.cancel(ship, contact.id());
            }
        }
        for (Incident incident : after.incidents()) {
            Optional<Incident> earlier = before.incident(incident.id());
            if (earlier.isEmpty()) {
                Incidents.cancel(ship, incident.id());
                forgetIfScripted(ship, incident.id());
            } else if (earlier.get().status() != incident.status()) {
                before.activeIncidents().stream()
                        .filter(active -> active.id().equals(incident.id()))
                        .findFirst()
                        .ifPresentOrElse(active -> revive(ship, active), () -> ship.put(earlier.get(), null));
            }
        }
    }

    /**
     * Removes a scenario's incident from the list. Left as resolved, it would meet conditions that wait for it to end.
     */
    private static void forgetIfScripted(ShipTransaction ship, String id) {
        if (ship.scenario().incidents().stream().anyMatch(plan -> plan.id().equals(id))) {
            ship.update(state -> state.withIncidents(
                    Lists.without(state.incidents(), incident -> incident.id().equals(id))));
        }
    }

    /** Restarts an incident, and reopens the tasks that were withdrawn when it ended. */
    private void revive(ShipTransaction ship, ActiveIncident active) {
        Incidents.revive(ship, active.delayed(ship.now() - before.now()));
        for (Task task : before.openTasks()) {
            if (active.id().equals(task.plan().incidentId())
                    && Tasks.known(ship.state(), task.id()).withdrawn()) {
                reopen(ship, task);
            }
        }
    }

    private void undoTasks(ShipTransaction ship) {
        List<TaskPlan> added = Stream.concat(
                        after.tasks().stream().skip(before.tasks().size()).map(Task::plan),
                        after.pacing().backlog().stream()
                                .filter(waiting -> !before.pacing().backlog().contains(waiting))
                                .map(Pacing.Waiting::plan))
                .toList();
        List<String> older = before.tasks().stream().map(Task::id).toList();
        Pacing pacing = ship.state().pacing();
        ship.set(pacing.withBacklog(Lists.without(pacing.backlog(), waiting -> added.contains(waiting.plan()))));
        for (Task task : ship.state().openTasks()) {
            if (!older.contains(task.id())
                    && added.stream()
                            .anyMatch(plan -> plan.id().equals(task.plan().id()))) {
                TaskAdmission.withdraw(ship, task);
            }
        }
        for (Task task : before.openTasks()) {
            if (!Tasks.known(after, task.id()).open()) {
                reopen(ship, task);
            }
        }
    }

    /** Reopens a task with as much time left as it had before the step. */
    private void reopen(ShipTransaction ship, Task task) {
        Long expiresAt = task.expiresAt();
        ship.put(task.released().withExpiresAt(expiresAt == null ? null : expiresAt + ship.now() - before.now()));
    }
}
