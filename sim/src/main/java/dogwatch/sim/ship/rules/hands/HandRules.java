package dogwatch.sim.ship.rules.hands;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Round;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.tasks.CrewGameTasks;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;

/** Moves each held hand's work on by one step. With no hand held, it does nothing. */
public final class HandRules {
    /** How much of a fire an extinguisher puts out in a second. It loses one point of charge in each step. */
    private static final double SPRAY = 0.12;

    /** A repair that its hand has not been at for this long is passed on. */
    private static final long PASSED_ON_MILLIS = 45_000;

    private HandRules() {}

    public static void step(ShipTransaction ship) {
        for (HandSeat listed : ship.state().hands().held()) {
            HandId hand = listed.id();
            work(ship, ship.state().hands().seat(hand));
            carry(ship, ship.state().hands().seat(hand));
            endCall(ship, ship.state().hands().seat(hand));
            endRounds(ship, hand);
            passOnRepairs(ship, ship.state().hands().seat(hand));
        }
    }

    @Exhaustive(HandWork.class)
    private static void work(ShipTransaction ship, HandSeat seat) {
        HandWork work = seat.work();
        Person self = ship.state().interior().person(seat.id().crewName());
        if (work instanceof HandWork.Knocking knock) {
            if (knock.door().touches(self.room())) {
                HandDoors.step(ship, seat, knock);
            } else {
                dropWork(ship, seat);
            }
        } else if (work instanceof HandWork.Chores chores
                && (ship.now() - chores.touchedAt() >= PASSED_ON_MILLIS
                        || CrewGameTasks.playing(ship.state(), seat.holder()))) {
            // Nobody else can have the job while its chore is open.
            dropWork(ship, seat);
        } else if (work instanceof HandWork.Chores chores) {
            if (HandJobs.find(ship.state(), seat.id(), chores.jobId())
                    .filter(job -> stillTheirs(job, self))
                    .isEmpty()) {
                HandSeat stopped = seat.withWork(null);
                ship.set(
                        chores.jobId().startsWith("recover:") && !self.down()
                                ? stopped.told(ship.now(), HandNews.Kind.JOB_DONE, "up")
                                : stopped.told(
                                        ship.now(), HandNews.Kind.JOB_LOST, self.down() ? "collapsed" : "job_gone"));
            }
        } else if (work != null && self.down()) {
            ship.set(seat.withWork(null).told(ship.now(), HandNews.Kind.JOB_LOST, "collapsed"));
        } else if (work instanceof HandWork.Cranking crank) {
            HandDoors.step(ship, seat, crank);
        } else if (work instanceof HandWork.Spraying) {
            spray(ship, seat, ship.state().interior().room(self.room()));
        }
    }

    /** A repair stops being theirs when its station calls them off it. */
    private static boolean stillTheirs(Job job, Person self) {
        return job.room() == self.room() && (job.kind() != Job.Kind.REPAIR || job.own());
    }

    private static void spray(ShipTransaction ship, HandSeat seat, Room room) {
        if (!room.burning()) {
            ship.set(seat.withWork(null));
            return;
        }
        Room damped = room.withFire(Math.max(0, room.fire() - SPRAY * ShipTime.STEP_SECONDS));
        ship.set(damped);
        HandSeat after = seat.charge() > 1 ? seat.withCharge(seat.charge() - 1) : seat.emptyHanded();
        if (!damped.burning()) {
            JobOutcomes.putOut(ship, after, room.id());
        } else {
            ship.set(
                    after.tool() == null
                            ? after.withWork(null).told(ship.now(), HandNews.Kind.JOB_LOST, "empty")
                            : after);
        }
    }

    private static void carry(ShipTransaction ship, HandSeat seat) {
        HandId load = seat.carrying();
        if (load == null) {
            return;
        }
        Interior interior = ship.state().interior();
        Person self = interior.person(seat.id().crewName());
        Person carried = interior.person(load.crewName());
        ship.set(interior.with(carried.withRoom(self.room())
                .withGoal(self.goal())
                .withNext(self.next())
                .withStride(self.stride())));
        if (self.down() || !carried.down()) {
            putDown(ship, seat);
        } else if (self.arrived() && interior.room(self.room()).breathable()) {
            JobOutcomes.rescue(ship, seat, load);
        }
    }

    static void putDown(ShipTransaction ship, HandSeat seat) {
        HandId load = seat.carrying();
        if (load != null) {
            Person carried = ship.state().interior().person(load.crewName());
            head(ship, carried, carried.room());
            ship.set(seat.withCarrying(null));
        }
    }

    /** A call to a room that an order wants manned stands for as long as the order does. */
    private static void endCall(ShipTransaction ship, HandSeat seat) {
        HandSeat.Call call = seat.call();
        if (call != null
                && ship.now() >= call.until()
                && !ship.state().orderGoals().contains(new Condition.OfRoom(call.room(), Condition.RoomIs.MANNED))) {
            ship.set(seat.withCall(null));
        }
    }

    /** Whether a hot spot that is left catches fire. It does not where the director starts no fires of its own. */
    static boolean hotSpotsIgnite(ShipState ship) {
        DirectorPlan plan = ship.director();
        return plan != null
                && plan.intensityAt(ship.now()) > 0
                && plan.incidents().contains(Incident.Type.FIRE);
    }

    /** Ends the rounds that have run out. One that is being worked on is given the time that it takes. */
    private static void endRounds(ShipTransaction ship, HandId hand) {
        for (Round round : ship.state().hands().roundsOf(hand)) {
            HandSeat seat = ship.state().hands().seat(hand);
            long grace = busyWith(seat, round.jobId()) ? PASSED_ON_MILLIS : 0;
            if (ship.now() >= round.expiresAt() + grace) {
                Message cause = Message.of("cause.ignored", round.title());
                ship.set(ship.state()
                        .hands()
                        .without(round)
                        .with(seat.told(ship.now(), HandNews.Kind.JOB_LOST, "missed", round.title()))
                        .crediting(seat.holder(), tally -> tally.withMissed(tally.missed() + 1)));
                ship.harm(round.system(), round.kind().cost(), cause);
                if (round.kind() == Round.Kind.HOT_SPOT
                        && hotSpotsIgnite(ship.state())
                        && !ship.state().interior().room(round.room()).burning()) {
                    Incidents.start(
                            ship,
                            IncidentPlan.of(Incident.Type.FIRE, Incident.Severity.MINOR)
                                    .withRoom(round.room())
                                    .withCause(cause));
                }
            }
        }
    }

    public static boolean busyWith(HandSeat seat, String jobId) {
        return seat.work() instanceof HandWork.Chores chores && chores.jobId().equals(jobId);
    }

    /** Keeps a hand who is busy elsewhere, or away from their console, from holding a repair up for good. */
    private static void passOnRepairs(ShipTransaction ship, HandSeat seat) {
        for (Task task : ship.state().openTasks()) {
            if (task.work() instanceof Task.ByHand
                    && seat.id().crewName().equals(task.claimedBy())
                    && ship.now() - Math.max(requireNonNull(task.startedAt()), seat.takenAt()) >= PASSED_ON_MILLIS
                    && !busyWith(seat, HandJobs.idOf(task))) {
                ship.state().freeCrew().stream()
                        .findFirst()
                        .ifPresentOrElse(
                                member -> ManualWork.assign(ship, task, member),
                                () -> ManualWork.callBack(ship, task.id()));
            }
        }
    }

    /** Ends what the hand is doing on the spot, and returns the seat as it then is. */
    static HandSeat dropWork(ShipTransaction ship, HandSeat seat) {
        if (seat.work() instanceof HandWork.Knocking knock) {
            ship.state().task(knock.taskId()).filter(Task::open).ifPresent(task -> TaskAdmission.withdraw(ship, task));
        }
        HandSeat idle = seat.withWork(null);
        ship.set(idle);
        return idle;
    }

    static void head(ShipTransaction ship, Person person, Compartment goal) {
        Person sent = person.withGoal(goal);
        Compartment next = PeopleRules.nextRoomForAHand(ship.state().interior(), sent);
        ship.set(ship.state()
                .interior()
                .with(sent.withNext(next).withStride(next == person.next() ? person.stride() : 0)));
    }
}
