package dogwatch.sim.crew;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.crew.hands.HandBot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.hands.HandControls;
import dogwatch.sim.ship.rules.hands.HandDoors;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.tasks.CrewGameTasks;
import java.util.Optional;

/** How the AI crew work beside hands that someone holds, and the moves of the bots that hold any. */
final class HeldHands {
    /** The AI crew leave a new repair this long for a hand to get to. */
    private static final long REPAIR_GRACE_MILLIS = 20_000;

    /** The share of their games that the AI crew offer to the hands first. They keep the rest for themselves. */
    private static final double OFFERED = 0.5;

    /** Life support leaves a new fire to the hands for this long, unless it is about to spread. */
    private static final long FIRE_GRACE_MILLIS = 20_000;

    /** A game for two is left for longer, as a hand must finish what they are doing and then find a partner. */
    private static final long CREW_GAME_GRACE_MILLIS = 40_000;

    private static final double ABOUT_TO_SPREAD = 0.85;

    private HeldHands() {}

    static void moveBots(ShipTransaction ship, CrewSkills skills) {
        skills.hands().forEach((hand, skill) -> {
            if (!ship.state().hands().seat(hand).held()) {
                HandControls.seatBot(ship, hand);
            }
            HandSeat seat = ship.state().hands().seat(hand);
            if (seat.bot()
                    && skill != Skill.IDLE
                    && ship.state().running()
                    && ship.now() % HandBot.moveMillis(skill.profile(), seat.work() instanceof HandWork.Chores) == 0) {
                HandView view = HandViews.of(ship.state(), hand);
                Rng rng = ship.rng("hand " + hand);
                (skill == Skill.RANDOM ? HandBot.mash(view, rng) : HandBot.decide(view, skill.profile(), rng))
                        .ifPresent(command -> ship.tryTo(attempt -> ShipSimulation.carryOut(attempt, command)));
            }
        });
    }

    /** Whether a station's bot leaves the repair for now. It leaves only as many as there are hands with none. */
    static boolean leftToThem(ShipState ship, Task task) {
        if (CrewGameTasks.offeredToHands(ship, task)) {
            return ship.now() - task.createdAt() < CREW_GAME_GRACE_MILLIS;
        }
        long free = ship.hands().held().stream()
                .map(seat -> seat.id().crewName())
                .filter(name -> !ship.interior().person(name).down()
                        && ship.manualTaskOf(name).isEmpty())
                .count();
        return free > 0
                && new Rng(ship.seed()).split("offer " + task.id()).chance(OFFERED)
                && ship.openTasks().stream()
                        .filter(open -> open.status() == TaskStatus.PENDING
                                && open.plan().order().isEmpty()
                                && ship.now() - open.createdAt() < REPAIR_GRACE_MILLIS)
                        .limit(free)
                        .anyMatch(open -> open.id().equals(task.id()));
    }

    /** Whether Life support saves its foam, because a hand is fighting the fire or could still get to it. */
    static boolean leftToThem(ShipState ship, Room room) {
        boolean fresh = room.fire() < ABOUT_TO_SPREAD
                && ship.activeIncidents().stream()
                        .anyMatch(incident -> incident.room() == room.id()
                                && incident.plan().type() == Incident.Type.FIRE
                                && ship.now() - incident.startedAt() < FIRE_GRACE_MILLIS);
        return room.burning()
                && !room.venting()
                && ship.hands().held().stream().anyMatch(seat -> {
                    Person person = ship.interior().person(seat.id().crewName());
                    return (seat.work() instanceof HandWork.Spraying && person.room() == room.id())
                            || (!person.down() && fresh);
                });
    }

    /** Whether Life support has no cause to call the hand out of their room: it has already, or they are at work on its trouble. */
    static boolean needsNoCall(ShipState ship, HandSeat seat, Person person) {
        return seat.call() != null
                || PeopleRules.safeToEnter(ship, person.room())
                || equippedFor(seat, ship.interior().room(person.room()));
    }

    private static boolean equippedFor(HandSeat seat, Room room) {
        return (room.burning() && seat.tool() == Tool.EXTINGUISHER) || (room.holed() && seat.tool() == Tool.PATCH_KIT);
    }

    /** Returns why Life support would keep the door shut, if the task is a knock. */
    static Optional<Message> refusal(ShipState ship, Task request) {
        HandSeat seat = HandDoors.knocker(ship, request).orElse(null);
        if (seat == null || !(seat.work() instanceof HandWork.Knocking knock)) {
            return Optional.empty();
        }
        Person person = ship.interior().person(seat.id().crewName());
        Room beyond = ship.interior().room(knock.door().beyond(person.room()));
        boolean needed = equippedFor(seat, beyond)
                || ship.interior().peopleIn(beyond.id()).stream().anyMatch(Person::down);
        return person.suffering() != null || needed || PeopleRules.safeToEnter(ship, beyond.id())
                ? Optional.empty()
                : Optional.of(Message.of("hand.obstacle.unsafe", Message.name("room", beyond.id())));
    }
}
