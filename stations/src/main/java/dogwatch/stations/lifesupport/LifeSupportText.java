package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.interior.Harm;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.shipplan.CrewActivity;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.List;
import java.util.Optional;

/** The texts of the life-support panel's buttons, advice and crew cards. */
record LifeSupportText(LifeSupportModel model, Texts texts) {

    /**
     * A button's two lines of text.
     *
     * @param usable whether the ship would accept the command
     */
    record Face(String action, String state, boolean usable) {}

    Face face(RoomControl roomControl) {
        return switch (roomControl) {
            case DOORS -> doors();
            case VENT -> vent();
            case SCRUBBER -> scrubber();
            case FOAM -> foam();
        };
    }

    /** Returns whether an open order needs this control to be used in the selected room. */
    boolean wanted(RoomControl roomControl) {
        boolean running = roomControl == RoomControl.SCRUBBER && model.room().scrubbing();
        return !running
                && OrderedRooms.due(model.selected(), model.ship()).stream()
                        .anyMatch(goal ->
                                OrderedRooms.controlFor(goal, model.ship()).equals(Optional.of(roomControl)));
    }

    private Face doors() {
        String verb = model.doorsWouldOpen() ? "open" : "shut";
        if (model.ship().refits().locksDown(model.selected())) {
            return new Face(texts.get("doors.open"), texts.get("doors.barred"), false);
        }
        List<Door> doors = model.selected().doors();
        long open = doors.stream().filter(model.ship().interior()::open).count();
        return model.door()
                .map(door -> new Face(texts.get("door." + verb), name(door.beyond(model.selected())), true))
                .orElseGet(
                        () -> new Face(texts.get("doors." + verb), texts.get("doors.state", open, doors.size()), true));
    }

    private Face vent() {
        if (model.room().venting()) {
            return new Face(texts.get("vent.close"), texts.get("vent.blowing"), true);
        } else if (!model.ventIsRisky()) {
            return new Face(texts.get("vent.open"), texts.get("vent.safe"), true);
        }
        String risk = model.ship().interior().peopleIn(model.selected()).isEmpty() ? "vent.door" : "vent.crew";
        return new Face(texts.get(model.ventArmed() ? "vent.confirm" : "vent.open"), texts.get(risk), true);
    }

    private Face scrubber() {
        long free = Interior.BOOSTERS - model.ship().interior().boostersInUse();
        boolean on = model.room().scrubbing();
        return new Face(
                texts.get(on ? "scrubber.off" : "scrubber.on"),
                texts.get(on || free > 0 ? "scrubber.state" : "scrubber.none", free, Interior.BOOSTERS),
                on || free > 0);
    }

    private Face foam() {
        double foam = model.ship().interior().foam();
        int charges = (int) foam;
        boolean burning = model.room().burning();
        return new Face(
                texts.get("foam.use"),
                texts.get(charges == 0 ? "foam.none" : burning ? "foam.state" : "foam.no_fire", charges),
                burning && charges > 0);
    }

    /** Returns the most important advice about the selected room. */
    TonedText advice() {
        Room room = model.room();
        Interior interior = model.ship().interior();
        if (model.ventArmed()) {
            return new TonedText(ventWarning(), Tone.DANGER);
        } else if (model.picked().isPresent()) {
            return new TonedText(
                    texts.get("advice.picked", model.picked().orElseThrow().name()), Tone.INFO);
        }
        List<Condition.OfRoom> unmet = OrderedRooms.due(room.id(), model.ship());
        if (interior.abandoned().contains(room.id())) {
            return say(interior.sealed(room.id()) ? "advice.abandoned" : "advice.abandoned_open", Tone.CAUTION);
        } else if (room.burning()) {
            return say(
                    room.venting() ? "advice.starving" : interior.foam() >= 1 ? "advice.fire" : "advice.no_foam",
                    Tone.EMBER);
        } else if (!unmet.isEmpty()) {
            return new TonedText(texts.name("advice", unmet.get(0).is()), OrderTag.OPEN);
        } else if (room.venting()) {
            return say("advice.venting", Tone.CAUTION);
        } else if (room.holed()) {
            return say(interior.sealed(room.id()) ? "advice.hole_shut" : "advice.hole", Tone.DANGER);
        } else if (AirReading.PRESSURE.unsafe(room)) {
            return say("advice.thin", Tone.CAUTION);
        } else if (!room.breathable() || !room.clean()) {
            return say(room.scrubbing() ? "advice.scrubbing" : "advice.foul", Tone.CAUTION);
        }
        return say("advice.well", Tone.MUTED);
    }

    private String ventWarning() {
        List<Person> inside = model.ship().interior().peopleIn(model.selected());
        if (inside.size() > 1) {
            return texts.get("warning.several", inside.size());
        }
        return inside.isEmpty()
                ? texts.get("warning.door")
                : texts.get("warning.one", inside.get(0).name());
    }

    /** Returns what a person is doing, or what is harming them. */
    TonedText status(Person person) {
        CrewActivity activity = CrewActivity.of(model.ship(), person);
        Harm harm = person.suffering();
        if (harm != null && activity != CrewActivity.DOWN && activity != CrewActivity.TRAPPED) {
            return new TonedText(texts.name("harm", harm), Tone.DANGER);
        }
        Tone tone = switch (activity) {
            case STANDING, WALKING -> Tone.MUTED;
            case WORKING -> Tone.GOOD;
            case STALLED, TRAPPED -> Tone.CAUTION;
            case DOWN -> Tone.DANGER;
        };
        HandSeat.Call call =
                model.ship().hands().heldAs(person.name()).map(HandSeat::call).orElse(null);
        if (call != null && call.room() != person.goal() && !person.down()) {
            return new TonedText(texts.get("activity.asked", name(call.room())), Tone.INFO);
        }
        String doing = texts.get("activity." + Keys.of(activity), name(person.room()), name(person.goal()));
        boolean rested = activity == CrewActivity.STANDING
                && model.ship().refits().rested().contains(person.name());
        return rested ? new TonedText(texts.get("rested", doing), Tone.GOOD) : new TonedText(doing, tone);
    }

    /** Returns the word shown above a person who needs help. */
    Optional<String> cry(Person person) {
        if (person.down() || person.trapped()) {
            return Optional.of(texts.get(person.down() ? "cry.down" : "cry.trapped"));
        }
        return Optional.ofNullable(person.suffering()).map(harm -> texts.get("cry.suffering"));
    }

    private TonedText say(String key, Tone tone) {
        return new TonedText(texts.get(key), tone);
    }

    private String name(Compartment room) {
        return texts.name("room", room);
    }
}
