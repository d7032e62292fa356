package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the controls that a player set for an order and that are still set that way, although no order needs them now. */
public final class LeftoverSettings {
    /** How long the offer lasts for a setting that a player may well want to keep. */
    private static final long OFFER_MILLIS = 30_000;

    /** A way to put a control back. It is lasting if the ship cannot do without it, and is then offered until it is done. */
    private record Undo(String id, Message words, PanelCommand command, boolean lasting) {}

    private LeftoverSettings() {}

    /** Returns a row for each control at the station that can be put back, the latest order's first. */
    public static List<Choice> at(Station station, ShipState ship, Texts texts) {
        List<Condition> needed =
                ship.orderGoals().stream().flatMap(Condition::helpers).toList();
        boolean anyLasting = anyLasting(ship);
        Map<String, Choice> rows = new LinkedHashMap<>();
        for (int index = ship.tasks().size() - 1; index >= 0; index--) {
            Task task = ship.tasks().get(index);
            Long endedAt = task.completedAt();
            boolean recent = endedAt != null && ship.now() - endedAt <= OFFER_MILLIS;
            if (endedAt == null || !(recent || anyLasting) || !task.plan().concerns(station)) {
                continue;
            }
            for (Condition goal : task.plan().goals()) {
                undoOf(goal, ship)
                        .filter(undo -> undo.command().station() == station && (recent || undo.lasting()))
                        .filter(undo ->
                                ship.meets(goal) && needed.stream().noneMatch(other -> sameControl(goal, other)))
                        .ifPresent(undo -> rows.putIfAbsent(
                                undo.id(),
                                new Choice(
                                        "put-back-" + undo.id(),
                                        texts.get(undo.words()),
                                        "",
                                        "",
                                        false,
                                        "",
                                        undo.command())));
            }
        }
        return rows.values().stream().limit(KeyControl.ANSWERS.size()).toList();
    }

    /** Whether any lasting undo could apply. Usually none does, and the hundreds of older tasks need not be read. */
    private static boolean anyLasting(ShipState ship) {
        return !ship.course().heading().equals(Heading.COURSE)
                || ship.power().settings().stream().anyMatch(CircuitSetting::open)
                || ship.interior().rooms().stream().anyMatch(Room::venting);
    }

    private static Optional<Undo> undoOf(Condition goal, ShipState ship) {
        if (goal instanceof Condition.Breaker breaker && breaker.open()) {
            return Optional.of(new Undo(
                    "breaker-" + Keys.of(breaker.system()),
                    Message.of("put_back.breaker", Message.name("system", breaker.system())),
                    new EngineeringCommand.SetBreaker(breaker.system(), false),
                    true));
        } else if (goal instanceof Condition.OfSystem of && of.needsPower() && Power.CONSUMERS.contains(of.system())) {
            return cruisingPower(of, ship);
        } else if (goal instanceof Condition.OfHeading || goal instanceof Condition.Within) {
            return Optional.of(new Undo(
                            "heading",
                            Message.of("put_back.heading"),
                            new CaptainCommand.SetHeading(Heading.Kind.COURSE, null),
                            true))
                    .filter(undo -> !ship.course().heading().equals(Heading.COURSE));
        } else if (goal instanceof Condition.OfPosture of && of.posture() != Posture.GREEN) {
            return Optional.of(
                    new Undo("alert", Message.of("put_back.alert"), new CaptainCommand.SetAlert(Posture.GREEN), false));
        } else if (goal instanceof Condition.Sensing sensing && sensing.active()) {
            return Optional.of(
                    new Undo("mode", Message.of("put_back.mode"), new SensorsCommand.SetActive(false), false));
        }
        return goal instanceof Condition.OfRoom of ? undoInRoom(of, ship) : Optional.empty();
    }

    /** There is nothing to put back if the order was one that cruising power meets. */
    private static Optional<Undo> cruisingPower(Condition.OfSystem goal, ShipState ship) {
        SystemId system = goal.system();
        int usual = ship.power()
                .preset(Preset.CRUISE)
                .get(Power.CONSUMERS.indexOf(system))
                .power();
        if (Numbers.inRange(usual, goal.atLeast(), goal.atMost())
                || ship.power().circuit(system).setting().power() == usual) {
            return Optional.empty();
        }
        return Optional.of(new Undo(
                "power-" + Keys.of(system),
                Message.of("put_back.power", Message.name("system", system), usual),
                new EngineeringCommand.SetPower(system, usual),
                false));
    }

    /** Doors are offered only while the room is safe, because they may be all that holds back a fire or a breach. */
    private static Optional<Undo> undoInRoom(Condition.OfRoom goal, ShipState ship) {
        Room room = ship.interior().room(goal.room());
        Message name = Message.name("room", goal.room());
        String id = Keys.of(goal.is()) + "-" + Keys.of(goal.room());
        if (goal.is() == Condition.RoomIs.VENTED && room.venting() && !room.burning()) {
            return Optional.of(new Undo(
                    id, Message.of("put_back.vent", name), new LifeSupportCommand.SetVent(goal.room(), false), true));
        } else if (goal.is() == Condition.RoomIs.SHUT
                && room.breathable()
                && !room.holed()
                && !room.venting()
                && goal.room().doors().stream().allMatch(door -> safeBehind(door, ship))) {
            return Optional.of(new Undo(
                    id, Message.of("put_back.doors", name), new LifeSupportCommand.SetDoors(goal.room(), true), false));
        } else if (goal.is() == Condition.RoomIs.SCRUBBED && room.clean()) {
            return Optional.of(new Undo(
                    id,
                    Message.of("put_back.scrubber", name),
                    new LifeSupportCommand.SetScrubber(goal.room(), false),
                    false));
        }
        return Optional.empty();
    }

    private static boolean safeBehind(Door door, ShipState ship) {
        return ship.interior().rooms().stream()
                .filter(room -> door.touches(room.id()))
                .allMatch(room -> room.breathable() && !room.holed() && !room.venting());
    }

    private static boolean sameControl(Condition ended, Condition open) {
        if (ended instanceof Condition.OfSystem first && open instanceof Condition.OfSystem second) {
            return first.system() == second.system() && second.needsPower();
        } else if (ended instanceof Condition.OfRoom first && open instanceof Condition.OfRoom second) {
            return first.room() == second.room();
        } else if (steers(ended)) {
            return steers(open);
        }
        return ended.equals(open);
    }

    private static boolean steers(Condition goal) {
        return goal instanceof Condition.OfHeading || goal instanceof Condition.Within;
    }
}
