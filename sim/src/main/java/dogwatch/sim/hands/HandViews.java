package dogwatch.sim.hands;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Section;
import dogwatch.sim.hands.HandView.Doing;
import dogwatch.sim.hands.HandView.Line;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.HandSight;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.hands.HandChores;
import dogwatch.sim.ship.rules.hands.HandDoors;
import dogwatch.sim.ship.rules.hands.HandJobs;
import dogwatch.sim.ship.rules.hands.Job;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a hand's view. It looks through {@link HandSight}, so nothing that the hand cannot see gets into it. */
public final class HandViews {
    private static final long NEWS_MILLIS = 5000;
    private static final int PERCENT = 100;

    private final ShipState ship;
    private final HandSeat seat;
    private final Person self;
    private final List<Job> jobs;

    private HandViews(ShipState ship, HandId hand) {
        this.ship = ship;
        seat = ship.hands().seat(hand);
        self = ship.interior().person(hand.crewName());
        jobs = HandJobs.of(ship, hand);
    }

    public static HandView of(ShipState ship, HandId hand) {
        return new HandViews(HandSight.of(hand, ship), hand).view();
    }

    private HandView view() {
        List<HandView.Place> places = Stream.of(Compartment.values())
                .map(room -> new HandView.Place(
                        room, Tool.keptIn(room).orElse(null), alarmIn(room), new HandCommand.Walk(seat.id(), room)))
                .toList();
        HandActions actions = new HandActions(ship, seat, self, jobs, places);
        HandNews news = seat.news();
        return new HandView(
                seat.id(),
                seat.holder(),
                self.room(),
                self.goal(),
                (int) Math.ceil(self.health()),
                self.down(),
                seat.tool(),
                seat.charge(),
                seat.carrying(),
                doing(),
                status(),
                air(),
                places,
                self.room().doors().stream()
                        .map(door -> new HandView.Doorway(
                                door, door.beyond(self.room()), ship.interior().open(door)))
                        .toList(),
                Stream.of(HandId.values())
                        .filter(other -> other != seat.id()
                                && ship.interior().person(other.crewName()).room() == self.room())
                        .toList(),
                jobs.stream().map(actions::lineFor).toList(),
                actions.all(),
                progress(),
                chore(),
                news != null && ship.now() - news.at() < NEWS_MILLIS ? news : null,
                ship.hands().tallyOf(seat.holder()));
    }

    private HandView.@Nullable Alarm alarmIn(Compartment room) {
        if (incidentIn(room, Incident.Type.FIRE)) {
            return HandView.Alarm.FIRE;
        } else if (incidentIn(room, Incident.Type.BREACH)) {
            return HandView.Alarm.BREACH;
        } else if (ship.interior().abandoned().contains(room)) {
            return HandView.Alarm.ABANDONED;
        } else if (ship.sensors().contacts().stream().anyMatch(contact -> contact.knownToHit(room))) {
            return HandView.Alarm.STRIKE;
        }
        return ship.orderGoals().contains(new Condition.OfRoom(room, Condition.RoomIs.EMPTY))
                ? HandView.Alarm.KEEP_OUT
                : null;
    }

    private boolean incidentIn(Compartment room, Incident.Type type) {
        return ship.activeIncidents().stream()
                .anyMatch(incident -> incident.room() == room && incident.plan().type() == type);
    }

    @Exhaustive(HandWork.class)
    private Doing doing() {
        HandWork work = seat.work();
        if (ship.hands().carried(self.name())) {
            return Doing.BEING_CARRIED;
        } else if (work instanceof HandWork.Knocking) {
            return Doing.KNOCKING;
        } else if (work instanceof HandWork.Cranking) {
            return Doing.CRANKING;
        } else if (work instanceof HandWork.Spraying) {
            return Doing.SPRAYING;
        } else if (work instanceof HandWork.Chores) {
            return Doing.CHORES;
        } else if (self.arrived()) {
            return Doing.STANDING;
        }
        return self.doorAhead().filter(ship.interior()::open).isPresent() ? Doing.WALKING : Doing.AT_A_SHUT_DOOR;
    }

    private Line status() {
        Doing doing = doing();
        HandId load = seat.carrying();
        if (self.down() && doing == Doing.STANDING) {
            return line(self.suffering() == null ? "down_safe" : "down", Ink.DANGER);
        } else if (load != null && (doing == Doing.STANDING || doing == Doing.WALKING)) {
            return line("carrying", Ink.CAUTION, ship.hands().nameOf(load.crewName()));
        } else if (doing == Doing.STANDING) {
            return self.suffering() == null
                    ? line(jobs.isEmpty() ? "no_jobs" : "standing", Ink.MUTED)
                    : line("suffering", Ink.DANGER);
        }
        return line(
                Keys.of(doing),
                doing == Doing.AT_A_SHUT_DOOR ? Ink.CAUTION : Ink.PLAIN,
                Message.name("room", self.goal()));
    }

    private static Line line(String key, Ink ink, Object... args) {
        return new Line(Message.of("hand.status." + key, args), ink);
    }

    private HandView.Air air() {
        Room room = ship.interior().room(self.room());
        Line verdict = room.harm()
                .map(harm -> new Line(Message.name("hand.air", harm), Ink.DANGER))
                .orElse(
                        room.holed() || room.venting()
                                ? new Line(Message.of("hand.air.leaking"), Ink.CAUTION)
                                : new Line(Message.of("hand.air.good"), Ink.GOOD));
        return new HandView.Air(
                !room.breathable(),
                verdict,
                (int) Math.round(room.pressure()),
                (int) Math.round(room.temperature()),
                (int) Math.round(PERCENT * room.fumes()));
    }

    private @Nullable Integer progress() {
        if (seat.work() instanceof HandWork.Cranking crank) {
            return (int) (PERCENT - PERCENT * (crank.doneAt() - ship.now()) / HandDoors.CRANK_MILLIS);
        } else if (seat.work() instanceof HandWork.Knocking knock) {
            return ship.task(knock.taskId())
                    .map(task -> (int) (PERCENT
                            * (ship.now() - task.createdAt())
                            / ShipTime.millis(task.plan().timeLimit())))
                    .orElse(0);
        }
        return seat.work() instanceof HandWork.Spraying
                ? Integer.valueOf(
                        (int) (PERCENT * (1 - ship.interior().room(self.room()).fire())))
                : null;
    }

    private HandView.@Nullable ChoreSheet chore() {
        if (!(seat.work() instanceof HandWork.Chores work)) {
            return null;
        }
        return jobs.stream()
                .filter(job -> job.id().equals(work.jobId()))
                .findFirst()
                .map(job -> {
                    HandChores.Dealt dealt = HandChores.deal(ship, seat, job, work);
                    ControlPanel panel = dealt.chore().panel(work.values());
                    if (ship.now() < work.lockedUntil() || ship.moderation().paused()) {
                        panel = new ControlPanel(
                                panel.columns(),
                                panel.sections().stream()
                                        .map(section -> section.in(Section.State.WAITING))
                                        .toList());
                    }
                    return new HandView.ChoreSheet(
                            job.title(),
                            dealt.kind(),
                            dealt.kind().title(),
                            dealt.kind().instruction(),
                            work.done() + 1,
                            work.count(),
                            work.slips(),
                            panel);
                })
                .orElse(null);
    }
}
