package dogwatch.sim.ship.master;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Endings;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Lists;
import dogwatch.sim.ship.News;
import dogwatch.sim.ship.Objective;
import dogwatch.sim.ship.Pacing;
import dogwatch.sim.ship.Progress;
import dogwatch.sim.ship.RuleCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.Tasks;
import dogwatch.sim.ship.deck.Room;
import dogwatch.sim.ship.incidents.Incidents;
import dogwatch.sim.ship.incidents.Trouble;
import dogwatch.sim.ship.power.PowerCommand;
import dogwatch.sim.ship.power.PowerRules;
import dogwatch.sim.ship.power.Setting;
import dogwatch.sim.ship.scope.Contact;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One step of the game master's, with the ship on either side of it. */
public record MasterStep(MasterCommand command, ShipState before, ShipState after) {
    /** Takes back what the step itself changed, and keeps all that the crew and the ship have done since. */
    public RuleCommand undoing() {
        return ship -> {
            ShipState found = ship.state();
            ship.note(News.PLAIN, "note.undone");
            undoFigures(ship);
            undoIncidents(ship);
            undoTasks(ship);
            undoBoard(ship);
            if (!before.moderation().equals(after.moderation())) {
                ship.set(
                        before.moderation().withPaused(ship.state().moderation().paused()));
            }
            if (after.progress().finished() && !before.progress().finished()) {
                ship.set(ship.state().progress().withFinished(false));
            }
            PowerRules.share(ship);
            undoObjectives(ship, found);
        };
    }

    /** A pause is undone by going on, and what has been said cannot be unsaid. */
    public static boolean undoable(MasterCommand command) {
        return !(command instanceof MasterCommand.SetPaused || command instanceof MasterCommand.Announce);
    }

    /**
     * Reopens each objective that the step decided, and so takes back its points. The step decided it at once, or else it
     * was decided later and stops being so now that the step is gone. One that the crew decided by themselves stays.
     */
    private void undoObjectives(Draft ship, ShipState found) {
        for (Objective objective : ship.scenario().script().objectives()) {
            Progress progress = ship.state().progress();
            boolean settledSince = before.progress().of(objective).isEmpty()
                    && progress.of(objective).isPresent();
            boolean byTheStep =
                    (objective.decidedOn(after) && !objective.decidedOn(before)) || objective.decidedOn(found);
            if (settledSince && byTheStep && !objective.decidedOn(ship.state())) {
                ship.set(progress.withSettled(Lists.without(
                        progress.settled(), settled -> settled.objectiveId().equals(objective.id()))));
                ship.note(News.PLAIN, "note.objective_reopened", objective.title());
            }
        }
    }

    private void undoFigures(Draft ship) {
        for (SystemId id : SystemId.values()) {
            ship.setHealth(
                    id,
                    ship.health(id)
                            + before.system(id).value()
                            - after.system(id).value(),
                    ship.say("cause.master"));
            if (before.system(id).offline() != after.system(id).offline()) {
                ship.setOnline(id, !before.system(id).offline());
            }
        }
        for (Gauge gauge : Gauge.SETTABLE) {
            if (gauge.read(before) != gauge.read(after)) {
                gauge.set(ship, gauge.read(ship.state()) + gauge.read(before) - gauge.read(after));
            }
        }
        ship.setGlitch(ship.state().glitchIntensity() + before.glitchIntensity() - after.glitchIntensity());
        if (before.posture() != after.posture()) {
            ship.setPosture(before.posture());
        }
    }

    private void undoIncidents(Draft ship) {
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
                before.troubles().stream()
                        .filter(trouble -> trouble.id().equals(incident.id()))
                        .findFirst()
                        .ifPresentOrElse(trouble -> revive(ship, trouble), () -> ship.put(earlier.get(), null));
            }
        }
    }

    /** Left in the list as resolved, a scenario's incident would meet every condition that waits for the crew to clear it. */
    private static void forgetIfScripted(Draft ship, String id) {
        if (ship.scenario().incidents().stream().anyMatch(plan -> plan.id().equals(id))) {
            ship.update(state -> state.withIncidents(
                    Lists.without(state.incidents(), incident -> incident.id().equals(id))));
        }
    }

    /** With the tasks that were withdrawn when it ended. */
    private void revive(Draft ship, Trouble trouble) {
        Incidents.revive(ship, trouble.delayed(ship.now() - before.now()));
        for (Task task : before.openTasks()) {
            if (trouble.id().equals(task.plan().incidentId())
                    && Tasks.known(ship.state(), task.id()).withdrawn()) {
                reopen(ship, task);
            }
        }
    }

    private void undoTasks(Draft ship) {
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
                Endings.withdraw(ship, task);
            }
        }
        for (Task task : before.openTasks()) {
            if (!Tasks.known(after, task.id()).open()) {
                reopen(ship, task);
                Station station = task.plan().station();
                ship.set(ship.state()
                        .post(station)
                        .withFailures(before.post(station).failures()));
            }
        }
    }

    /** With as much time left as it had then. */
    private void reopen(Draft ship, Task task) {
        Long expiresAt = task.expiresAt();
        ship.put(task.released().withExpiresAt(expiresAt == null ? null : expiresAt + ship.now() - before.now()));
    }

    private void undoBoard(Draft ship) {
        for (Setting was : before.power().settings()) {
            if (was.open() != after.power().circuit(was.system()).setting().open()) {
                new PowerCommand.SetBreaker(was.system(), was.open()).applyTo(ship);
            }
        }
        for (Room was : before.deck().rooms()) {
            Room room = ship.state().deck().room(was.id());
            double added = after.deck().room(was.id()).gas().fumes() - was.gas().fumes();
            ship.set(room.withGas(room.gas().withFumes(Math.max(0, room.gas().fumes() - added))));
        }
    }
}
