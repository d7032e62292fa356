package dogwatch.sim.ship.rules.hands;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Round;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.incidents.IncidentTasks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Lists a hand's jobs. It reads only what a hand knows, so a console gets the same list as the host. */
public final class HandJobs {
    /** A player at a station has this long to take up their own repair before the hands see it. */
    private static final long STATION_FIRST_MILLIS = 20_000;

    private static final double WORTH_TREATING = 60;
    private static final double BADLY_HURT = 35;

    private final ShipState ship;
    private final HandSeat seat;
    private final Person self;
    private final List<Job> jobs = new ArrayList<>();

    private HandJobs(ShipState ship, HandId hand) {
        this.ship = ship;
        seat = ship.hands().seat(hand);
        self = ship.interior().person(hand.crewName());
    }

    /** Returns the jobs, most pressing first. One whose chores another hand is doing is left out. */
    public static List<Job> of(ShipState ship, HandId hand) {
        HandJobs list = new HandJobs(ship, hand);
        list.addCall();
        if (list.self.down()) {
            list.addRecovery();
        } else {
            ship.interior().people().forEach(list::addCasualty);
            ship.activeIncidents().forEach(list::addIncident);
            ship.openTasks().forEach(list::addRepair);
            ship.hands().roundsOf(hand).forEach(list::addRound);
        }
        return list.jobs.stream()
                .filter(job -> !list.inOtherHands(job))
                .sorted(Comparator.comparing(Job::kind))
                .toList();
    }

    static Optional<Job> find(ShipState ship, HandId hand, String jobId) {
        return of(ship, hand).stream().filter(job -> job.id().equals(jobId)).findFirst();
    }

    public static String idOf(Task task) {
        return "task:" + task.id();
    }

    /** Returns the health that a round gives. In a campaign damage must last, so there it gives none. */
    static int gainOf(ShipState ship, Round round) {
        return ship.scenario().script().leg() == null ? round.kind().gain() : 0;
    }

    private boolean inOtherHands(Job job) {
        return ship.hands().seats().stream()
                .anyMatch(other -> other.id() != seat.id()
                        && other.work() instanceof HandWork.Chores chores
                        && chores.jobId().equals(job.id()));
    }

    private void addCall() {
        HandSeat.Call call = seat.call();
        if (call != null) {
            jobs.add(new Job(
                    "call", Job.Kind.CALL, "", call.room(), words("call"), words("call.why"), null, null, true));
        }
    }

    private void addRecovery() {
        if (self.suffering() == null) {
            jobs.add(new Job(
                    "recover:" + self.name(),
                    Job.Kind.RECOVER,
                    self.name(),
                    self.room(),
                    words("recover"),
                    words("recover.why"),
                    null,
                    null,
                    true));
        }
    }

    private void addCasualty(Person person) {
        if (ship.hands().carried(person.name())) {
            return;
        }
        Message name = Message.literal(ship.hands().nameOf(person.name()));
        boolean inDanger = person.down() && person.suffering() != null;
        if (inDanger) {
            jobs.add(new Job(
                    "rescue:" + person.name(),
                    Job.Kind.RESCUE,
                    person.name(),
                    person.room(),
                    words("rescue", name),
                    words("rescue.why"),
                    null,
                    null,
                    false));
        }
        boolean kit = seat.tool() == Tool.MEDICAL_KIT;
        boolean hurtHere = person.room() == self.room() && person.health() < (kit ? WORTH_TREATING : BADLY_HURT);
        if (inDanger ? kit : person.down() || hurtHere) {
            jobs.add(new Job(
                    "treat:" + person.name(),
                    Job.Kind.TREAT,
                    person.name(),
                    person.room(),
                    person.name().equals(self.name()) ? words("treat_self") : words("treat", name),
                    words("treat.why", JobOutcomes.TREATED),
                    Tool.MEDICAL_KIT,
                    null,
                    false));
        }
    }

    private void addIncident(ActiveIncident incident) {
        if (incident.plan().type() == Incident.Type.FIRE) {
            jobs.add(new Job(
                    "fire:" + incident.id(),
                    Job.Kind.FIRE,
                    incident.id(),
                    incident.room(),
                    words("fire"),
                    words("fire.why"),
                    Tool.EXTINGUISHER,
                    null,
                    false));
        } else if (incident.plan().type() == Incident.Type.BREACH) {
            boolean own = ship.openTasks().stream().anyMatch(task -> seals(task, incident) && givenToMe(task));
            jobs.add(new Job(
                    "breach:" + incident.id(),
                    Job.Kind.BREACH,
                    incident.id(),
                    incident.room(),
                    words("breach"),
                    words("breach.why"),
                    Tool.PATCH_KIT,
                    null,
                    own));
        }
    }

    private static boolean seals(Task task, ActiveIncident incident) {
        return incident.plan().type() == Incident.Type.BREACH
                && task.plan().id().equals(IncidentTasks.prefix(incident.id()) + "repair");
    }

    private boolean givenToMe(Task task) {
        return task.work() instanceof Task.ByHand && self.name().equals(task.claimedBy());
    }

    private void addRepair(Task task) {
        TaskPlan plan = task.plan();
        boolean spare = task.status() == TaskStatus.PENDING
                && plan.order().isEmpty()
                && !plan.terms().urgency().reserved()
                && (ship.post(plan.station()).player() == null
                        || ship.now() - task.createdAt() >= STATION_FIRST_MILLIS);
        // A breach is sealed from inside, with the patch kit, and has a job of its own.
        if ((spare || task.work() instanceof Task.ByHand)
                && ship.activeIncidents().stream().noneMatch(incident -> seals(task, incident))) {
            SystemId system = plan.system();
            Message station = Message.name("station", plan.station());
            // A repair is named after its game, which a hand does not play.
            Message title = plan.title().key().startsWith("repair.") && system != null
                    ? words("repair", Message.name("system", system))
                    : plan.title();
            jobs.add(new Job(
                    idOf(task),
                    Job.Kind.REPAIR,
                    task.id(),
                    plan.site(),
                    title,
                    words(givenToMe(task) ? "repair.yours" : "repair.why", station),
                    null,
                    task.expiresAt(),
                    givenToMe(task)));
        }
    }

    private void addRound(Round round) {
        Message system = Message.name("system", round.system());
        int cost = (int) Math.round(round.kind().cost() * ship.difficulty().damage());
        Message stakes = round.kind() == Round.Kind.HOT_SPOT && HandRules.hotSpotsIgnite(ship)
                ? words("round.fire")
                : words("round.why", system, cost);
        jobs.add(new Job(
                round.jobId(),
                Job.Kind.ROUND,
                "",
                round.room(),
                round.title(),
                stakes,
                round.kind().tool(),
                round.expiresAt(),
                true));
    }

    private static Message words(String key, Object... args) {
        return Message.of("hand.job." + key, args);
    }
}
