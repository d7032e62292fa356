package dogwatch.stations.lifesupport;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.shipplan.Direction;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.viewmodels.kit.ControlResult;
import dogwatch.viewmodels.kit.PredictedShip;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** The life-support panel's model: it holds the selection, and turns the player's actions into commands. */
final class LifeSupportModel {
    private static final double ARMED_SECONDS = 5;

    /** Every setting that the panel's commands change. */
    private record Settings(
            Set<Door> shut, List<Boolean> vents, List<Boolean> scrubbers, List<Compartment> goals, int charges) {
        static Settings of(ShipState ship) {
            Interior interior = ship.interior();
            return new Settings(
                    Set.copyOf(interior.shut()),
                    interior.rooms().stream().map(Room::venting).toList(),
                    interior.rooms().stream().map(Room::scrubbing).toList(),
                    interior.people().stream().map(Person::goal).toList(),
                    (int) interior.foam());
        }
    }

    private final Consumer<ShipCommand> send;
    private final Consumer<LifeSupportEvent> cues;
    private final PredictedShip predictedShip;
    private Compartment selected = Compartment.CORRIDOR;
    /** Where the selection entered the long corridor, so that it leaves straight across. */
    private Point2D cursor = PlanLayout.centre(selected);

    private @Nullable Door door;
    private @Nullable CrewMember picked;
    private double ventArmedFor;

    LifeSupportModel(Consumer<ShipCommand> send, Consumer<LifeSupportEvent> cues) {
        this.send = send;
        this.cues = cues;
        predictedShip = new PredictedShip(send, Settings::of);
    }

    void show(ShipState ship) {
        predictedShip.show(ship);
    }

    /** Advances time, and returns whether the panel must be redrawn. */
    boolean pass(double seconds) {
        boolean wasArmed = ventArmed();
        ventArmedFor = Math.max(0, ventArmedFor - seconds);
        return predictedShip.pass(seconds) || wasArmed != ventArmed();
    }

    /** Returns the ship with the player's pending commands already applied. */
    ShipState ship() {
        return predictedShip.ship();
    }

    Compartment selected() {
        return selected;
    }

    Room room() {
        return ship().interior().room(selected);
    }

    /** Returns the selected door. If it is empty, the door control operates all the room's doors. */
    Optional<Door> door() {
        return Optional.ofNullable(door);
    }

    /** Returns the crew member who has been picked, and is waiting for a destination. */
    Optional<CrewMember> picked() {
        return Optional.ofNullable(picked);
    }

    boolean ventArmed() {
        return ventArmedFor > 0;
    }

    void move(Direction direction) {
        direction.from(selected, cursor).ifPresent(room -> {
            Point2D entered = PlanLayout.nearestIn(room, cursor);
            select(room);
            if (room == Compartment.CORRIDOR) {
                cursor = entered;
            }
        });
    }

    void select(Compartment room) {
        selected = room;
        cursor = PlanLayout.centre(room);
        door = null;
        picked = null;
        ventArmedFor = 0;
        cues.accept(LifeSupportEvent.SELECT);
    }

    /** Handles a click on a room: selects it, and sends any picked crew member there. */
    void choose(Compartment room) {
        CrewMember waiting = picked;
        select(room);
        if (waiting != null) {
            sendHere(waiting);
        }
    }

    /** Picks a crew member. Picking the same one again cancels the pick. */
    void pick(CrewMember member) {
        picked = member.equals(picked) ? null : member;
        cues.accept(LifeSupportEvent.SELECT);
    }

    void sendHere(CrewMember member) {
        picked = null;
        issue(new LifeSupportCommand.MoveCrew(member.name(), selected), LifeSupportEvent.SEND);
    }

    /** Selects the room's next door. After the last door, all of them are selected again. */
    void nextDoor() {
        List<Door> doors = selected.doors();
        int next = door == null ? 0 : doors.indexOf(door) + 1;
        door = next < doors.size() ? doors.get(next) : null;
        cues.accept(LifeSupportEvent.SELECT);
    }

    boolean doorsWouldOpen() {
        return door == null
                ? ship().interior().sealed(selected)
                : !ship().interior().open(door);
    }

    void workDoors() {
        boolean open = doorsWouldOpen();
        issue(
                door == null
                        ? new LifeSupportCommand.SetDoors(selected, open)
                        : new LifeSupportCommand.SetDoor(door, open),
                open ? LifeSupportEvent.OPEN : LifeSupportEvent.SHUT);
    }

    void work(Door one) {
        boolean open = !ship().interior().open(one);
        issue(new LifeSupportCommand.SetDoor(one, open), open ? LifeSupportEvent.OPEN : LifeSupportEvent.SHUT);
    }

    boolean ventIsRisky() {
        return !ship().interior().sealed(selected)
                || !ship().interior().peopleIn(selected).isEmpty();
    }

    void vent() {
        if (room().venting()) {
            issue(new LifeSupportCommand.SetVent(selected, false), LifeSupportEvent.VENT_CLOSED);
        } else if (ventIsRisky() && !ventArmed()) {
            ventArmedFor = ARMED_SECONDS;
            cues.accept(LifeSupportEvent.WARN);
        } else {
            issue(new LifeSupportCommand.SetVent(selected, true), LifeSupportEvent.VENT);
        }
    }

    void scrub() {
        boolean on = !room().scrubbing();
        issue(
                new LifeSupportCommand.SetScrubber(selected, on),
                on ? LifeSupportEvent.SCRUBBER_ON : LifeSupportEvent.SCRUBBER_OFF);
    }

    void foam() {
        issue(new LifeSupportCommand.Suppress(selected), LifeSupportEvent.FOAM);
    }

    private void issue(LifeSupportCommand command, LifeSupportEvent lifeSupportEvent) {
        ventArmedFor = 0;
        ControlResult controlResult = predictedShip.send(command);
        if (controlResult == ControlResult.UNCHANGED) {
            // Sending someone to the room that they are in changes no setting, but it does keep them there.
            send.accept(command);
        }
        if (controlResult != ControlResult.REFUSED) {
            cues.accept(lifeSupportEvent);
        }
    }
}
