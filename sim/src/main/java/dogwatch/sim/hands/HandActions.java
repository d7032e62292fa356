package dogwatch.sim.hands;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.hands.HandView.Action;
import dogwatch.sim.hands.HandView.ActionKind;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Pathfinder;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.hands.HandControls;
import dogwatch.sim.ship.rules.hands.HandDoors;
import dogwatch.sim.ship.rules.hands.HandRules;
import dogwatch.sim.ship.rules.hands.Job;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out what a hand can do now: the five buttons, and the next step of each job. */
record HandActions(ShipState ship, HandSeat seat, Person self, List<Job> jobs, List<HandView.Place> places) {
    private record Step(Message words, @Nullable HandCommand command) {}

    List<Action> all() {
        return List.of(work(), tool(), door(ActionKind.KNOCK), door(ActionKind.CRANK), stop());
    }

    private boolean carried() {
        return ship.hands().carried(self.name());
    }

    private boolean underWay(Job job) {
        return HandRules.busyWith(seat, job.id())
                || (seat.work() instanceof HandWork.Spraying
                        && job.kind() == Job.Kind.FIRE
                        && job.room() == self.room());
    }

    private Action work() {
        List<Job> here = jobs.stream()
                .filter(job -> job.room() == self.room() && job.kind() != Job.Kind.CALL)
                .toList();
        if (here.isEmpty() || here.stream().anyMatch(this::underWay)) {
            return new Action(ActionKind.WORK, words("work"), words(here.isEmpty() ? "work.none" : "under_way"), null);
        }
        Job job = here.stream()
                .filter(each -> HandControls.obstacle(seat, self, each).isEmpty())
                .findFirst()
                .orElse(here.get(0));
        Optional<Message> obstacle = HandControls.obstacle(seat, self, job);
        return new Action(
                ActionKind.WORK,
                verb(job),
                obstacle.orElse(job.title()),
                obstacle.isPresent() ? null : new HandCommand.StartJob(seat.id(), job.id()));
    }

    private static Message verb(Job job) {
        return Message.name("hand.action.start", job.kind());
    }

    private Action tool() {
        Tool kept = Tool.keptIn(self.room()).orElse(null);
        if (kept == null || self.down()) {
            return new Action(ActionKind.TOOL, words("tool"), words(kept == null ? "tool.none" : "down"), null);
        }
        boolean held = seat.tool() == kept && seat.charge() == Tool.FULL;
        return new Action(
                ActionKind.TOOL,
                words("tool"),
                held ? words("tool.held") : kept.title(),
                held ? null : new HandCommand.TakeTool(seat.id()));
    }

    private Action door(ActionKind kind) {
        Message label = Message.name("hand.action", kind);
        Door door = self.doorAhead()
                .filter(ahead -> !ship.interior().open(ahead) && !carried())
                .orElse(null);
        if (door == null || ship.refits().bars(door)) {
            return new Action(kind, label, words(door == null ? "door.none" : "door.barred"), null);
        } else if (kind == ActionKind.KNOCK) {
            boolean waiting = seat.work() instanceof HandWork.Knocking;
            return new Action(
                    kind,
                    label,
                    words(waiting ? "under_way" : "knock.how"),
                    waiting ? null : new HandCommand.Knock(seat.id(), door));
        } else if (self.down() || seat.work() instanceof HandWork.Cranking) {
            return new Action(kind, label, words(self.down() ? "down" : "under_way"), null);
        }
        return new Action(
                kind,
                label,
                words("crank.how", ShipTime.seconds(HandDoors.CRANK_MILLIS)),
                new HandCommand.Crank(seat.id(), door));
    }

    private Action stop() {
        HandCommand stop = new HandCommand.StopWork(seat.id());
        if (seat.carrying() != null) {
            return new Action(ActionKind.STOP, words("stop"), words("stop.carrying"), stop);
        }
        boolean active = !carried() && (seat.work() != null || !self.arrived());
        return new Action(
                ActionKind.STOP,
                words("stop"),
                words(
                        !active
                                ? "stop.none"
                                : seat.work() instanceof HandWork.Chores
                                        ? "stop.chores"
                                        : seat.work() == null ? "stop.here" : "stop.work"),
                active ? stop : null);
    }

    HandView.JobLine lineFor(Job job) {
        Step step = stepFor(job);
        Long expiresAt = job.expiresAt();
        return new HandView.JobLine(
                job.id(),
                job.kind(),
                job.title(),
                job.room(),
                job.stakes(),
                job.tool(),
                expiresAt == null ? null : ShipTime.secondsLeft(expiresAt - ship.now()),
                job.own(),
                step.words(),
                step.command());
    }

    private Step stepFor(Job job) {
        Tool tool = job.tool();
        if (underWay(job) || carried()) {
            return new Step(words(carried() ? "down" : "under_way"), null);
        } else if (tool != null && seat.tool() != tool) {
            Compartment locker = lockerFor(tool);
            return locker == self.room()
                    ? new Step(words("step.take", tool.title()), new HandCommand.TakeTool(seat.id()))
                    : walk(locker, words("step.fetch", tool.title(), Message.name("room", locker)));
        } else if (job.room() != self.room() || (job.kind() == Job.Kind.CALL && !self.arrived())) {
            return walk(job.room(), words(self.goal() == job.room() ? "step.going" : "step.go"));
        } else if (job.kind() == Job.Kind.CALL) {
            return new Step(words("step.stay"), null);
        }
        return HandControls.obstacle(seat, self, job)
                .map(why -> new Step(why, null))
                .orElse(new Step(verb(job), new HandCommand.StartJob(seat.id(), job.id())));
    }

    private Step walk(Compartment room, Message words) {
        return new Step(words, self.goal() == room ? null : new HandCommand.Walk(seat.id(), room));
    }

    /** Returns the nearest locker with the tool, leaving until last one in a room that has an alarm. */
    private Compartment lockerFor(Tool tool) {
        return places.stream()
                .filter(place -> place.locker() == tool)
                .min(Comparator.comparing((HandView.Place place) -> place.room() != self.room())
                        .thenComparing(place -> place.alarm() != null)
                        .thenComparing(place -> place.room() != self.goal())
                        .thenComparingInt(
                                place -> Pathfinder.toNearest(self.room(), room -> room == place.room(), door -> true)
                                        .size()))
                .orElseThrow()
                .room();
    }

    private static Message words(String key, Object... args) {
        return Message.of("hand.action." + key, args);
    }
}
