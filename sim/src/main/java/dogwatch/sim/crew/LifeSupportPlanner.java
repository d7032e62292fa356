package dogwatch.sim.crew;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Pathfinder;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The AI at Life support: people first, then fire, then doors, then the air. */
final class LifeSupportPlanner {
    /** The pressure, in kilopascals, to which a room must be refilled before its doors are opened. */
    private static final double REFILLED = 75;

    private static final double FUMES_TO_SHUT_IN = 0.25;

    private final ShipState ship;
    private final Interior interior;
    private final List<Condition.OfRoom> wanted;
    private final Set<Compartment> reserved = EnumSet.noneOf(Compartment.class);

    private LifeSupportPlanner(BotView view) {
        ship = view.ship();
        interior = ship.interior();
        wanted = BotView.only(Condition.OfRoom.class, view.wanted()).toList();
        BotView.only(Condition.OfRoom.class, view.reserved()).forEach(goal -> reserved.add(goal.room()));
    }

    static Optional<PanelCommand> decide(BotView view) {
        LifeSupportPlanner lifeSupportPlanner = new LifeSupportPlanner(view);
        return first(lifeSupportPlanner.interior.people(), lifeSupportPlanner::rescue)
                .or(() -> first(lifeSupportPlanner.interior.rooms(), lifeSupportPlanner::fight))
                .or(lifeSupportPlanner::workDoors)
                .or(() -> first(lifeSupportPlanner.wanted, lifeSupportPlanner::man))
                .or(lifeSupportPlanner::scrub);
    }

    private static <T> Optional<PanelCommand> first(List<T> things, Function<T, Optional<PanelCommand>> answer) {
        return things.stream().flatMap(thing -> answer.apply(thing).stream()).findFirst();
    }

    private boolean asked(Compartment room, Condition.RoomIs is) {
        return wanted.contains(new Condition.OfRoom(room, is));
    }

    private Optional<PanelCommand> rescue(Person person) {
        Compartment goal = person.goal();
        Optional<HandSeat> held = ship.hands().heldAs(person.name());
        if (ship.hands().carried(person.name())
                || held.filter(seat -> HeldHands.needsNoCall(ship, seat, person))
                        .isPresent()) {
            return Optional.empty();
        }
        if (PeopleRules.safeToEnter(ship, goal) || (reserved.contains(goal) && person.suffering() == null)) {
            return Optional.empty();
        }
        if (PeopleRules.safeToEnter(ship, person.room())) {
            return Optional.of(new LifeSupportCommand.MoveCrew(person.name(), person.room()));
        }
        List<Compartment> way =
                Pathfinder.toNearest(person.room(), room -> PeopleRules.safeToEnter(ship, room), door -> true);
        return way.isEmpty()
                ? Optional.empty()
                : Optional.of(new LifeSupportCommand.MoveCrew(person.name(), way.get(way.size() - 1)));
    }

    private Optional<PanelCommand> fight(Room room) {
        Compartment id = room.id();
        if (reserved.contains(id) || HeldHands.leftToThem(ship, room)) {
            return Optional.empty();
        } else if (room.burning() && !room.venting() && interior.foam() >= 1 && !asked(id, Condition.RoomIs.VENTED)) {
            return Optional.of(new LifeSupportCommand.Suppress(id));
        }
        boolean vent = (room.burning() || asked(id, Condition.RoomIs.VENTED))
                && interior.peopleIn(id).isEmpty()
                && interior.sealed(id);
        return vent == room.venting() ? Optional.empty() : Optional.of(new LifeSupportCommand.SetVent(id, vent));
    }

    private Optional<PanelCommand> workDoors() {
        Set<Door> needed = EnumSet.noneOf(Door.class);
        interior.people().forEach(person -> needed.addAll(doorsAhead(person)));
        for (Door door : Door.ALL) {
            boolean guarding = isolated(door.one()) || isolated(door.other());
            boolean asked = asked(door.one(), Condition.RoomIs.OPEN) || asked(door.other(), Condition.RoomIs.OPEN);
            boolean open = needed.contains(door)
                    || (!guarding && (asked || !ship.habits().shut().contains(door)));
            boolean leftAlone = reserved.contains(door.one()) || reserved.contains(door.other());
            if (open != interior.open(door) && !ship.refits().bars(door) && (needed.contains(door) || !leftAlone)) {
                return Optional.of(new LifeSupportCommand.SetDoor(door, open));
            }
        }
        return Optional.empty();
    }

    /** Returns every door on someone's way. Nobody sets off until all are open, so none may be shut again too soon. */
    private List<Door> doorsAhead(Person person) {
        if (ship.hands().heldAs(person.name()).isPresent()) {
            // Only their next door is known. One that is shut for a reason opens to a knock, or for someone in danger.
            return person
                    .doorAhead()
                    .filter(door -> person.next() != null
                            || person.suffering() != null
                            || !(isolated(door.one()) || isolated(door.other())))
                    .stream()
                    .toList();
        }
        List<Compartment> open = interior.route(person.room(), person.goal());
        List<Compartment> way = open.isEmpty()
                ? Pathfinder.toNearest(person.room(), room -> room == person.goal(), door -> true)
                : open;
        // A door to a dangerous room is opened only for someone who is in danger already.
        if (person.suffering() == null
                && way.stream().anyMatch(room -> !interior.room(room).breathable())) {
            return List.of();
        }
        List<Door> doors = new ArrayList<>();
        Compartment from = person.room();
        for (Compartment next : way) {
            Compartment here = from;
            doors.add(Lists.find(next.doors(), door -> door.touches(here)));
            from = next;
        }
        return doors;
    }

    private boolean isolated(Compartment id) {
        Room room = interior.room(id);
        boolean thin = room.pressure() < REFILLED && interior.sealed(id) && interior.reserve() > 1;
        return room.holed()
                || room.venting()
                || room.burning()
                || thin
                || room.fumes() > FUMES_TO_SHUT_IN
                || asked(id, Condition.RoomIs.SHUT);
    }

    private Optional<PanelCommand> man(Condition.OfRoom goal) {
        Compartment room = goal.room();
        if (goal.is() != Condition.RoomIs.MANNED
                || !PeopleRules.safeToEnter(ship, room)
                || interior.people().stream().anyMatch(person -> person.goal() == room && !person.down())) {
            return Optional.empty();
        }
        return ship.freeCrew().stream()
                .map(member -> interior.person(member.name()))
                .filter(person -> !asked(person.goal(), Condition.RoomIs.MANNED))
                .findFirst()
                .map(Person::name)
                .or(() -> handToAsk(room))
                .map(name -> new LifeSupportCommand.MoveCrew(name, room));
    }

    /** Returns a held hand who could be asked to go to the room, unless one has been. */
    private Optional<String> handToAsk(Compartment room) {
        List<HandSeat> held = ship.hands().held();
        return held.stream().map(HandSeat::call).anyMatch(call -> call != null && call.room() == room)
                ? Optional.empty()
                : held.stream()
                        .filter(seat -> seat.call() == null
                                && !interior.person(seat.id().crewName()).down())
                        .max(Comparator.comparingInt(HandSeat::jobsDone))
                        .map(seat -> seat.id().crewName());
    }

    private Optional<PanelCommand> scrub() {
        List<Room> neediest = interior.rooms().stream()
                .filter(room -> !reserved.contains(room.id())
                        && (ordered(room) || (!room.clean() && !room.holed() && !room.burning())))
                .sorted(Comparator.comparing((Room room) -> !ordered(room))
                        .thenComparing(room -> !room.scrubbing())
                        .thenComparing(room -> -room.fumes())
                        .thenComparing(room -> -room.carbonDioxidePercent()))
                .limit(Interior.BOOSTERS)
                .toList();
        Optional<Room> lacking =
                neediest.stream().filter(room -> !room.scrubbing()).findFirst();
        if (lacking.isPresent() && interior.boostersInUse() >= Interior.BOOSTERS) {
            return interior.rooms().stream()
                    .filter(room -> room.scrubbing() && !neediest.contains(room))
                    .findFirst()
                    .map(room -> new LifeSupportCommand.SetScrubber(room.id(), false));
        }
        return lacking.map(room -> new LifeSupportCommand.SetScrubber(room.id(), true));
    }

    private boolean ordered(Room room) {
        return asked(room.id(), Condition.RoomIs.SCRUBBED) || asked(room.id(), Condition.RoomIs.CLEAN);
    }
}
