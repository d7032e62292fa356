package dogwatch.viewmodels.command;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The words about turning the ship: when the hit lands, and what each side would put in its way. */
public record TurnText(CommandText panel) {
    private ShipState ship() {
        return panel.ship();
    }

    private Texts texts() {
        return panel.texts();
    }

    public Optional<Strike> strike() {
        return ShipTurns.threat(ship()).map(Contact::strike);
    }

    /** Says when the hit lands, or how little is known of it. */
    public TonedText countdown() {
        return strike().map(strike -> new TonedText(
                        texts().get("turn.hit_in", Texts.clock(ShipTime.secondsLeft(strike.at() - ship().now()))),
                        Tone.DANGER))
                .orElse(TonedText.NONE);
    }

    /** Says how long a turn takes, or how far the present one has got. */
    public TonedText duration() {
        Course.Turn turn = ship().course().turn();
        OptionalDouble seconds = ShipTurns.seconds(ship());
        if (seconds.isEmpty()) {
            return new TonedText(texts().get("turn.too_weak"), Tone.DANGER);
        }
        double left = seconds.getAsDouble() * (turn == null ? 1 : 1 - turn.progress());
        return new TonedText(
                texts().get(turn == null ? "turn.takes" : "turn.left", (long) Math.ceil(left)),
                turn == null ? Tone.MUTED : Tone.VIOLET);
    }

    ControlFace face(Side side) {
        Optional<Strike> strike = strike();
        if (strike.isEmpty()) {
            String why = "turn." + whyNot();
            return ControlFace.disabled(texts().name("turn", side), texts().get(why), texts().get(why + ".advice"));
        }
        Compartment room = side.takes(strike.get().room());
        String roomName = texts().name("room", room);
        String title = texts().get("turn.exposes", texts().name("turn.side", side), roomName);
        String houses = room.houses()
                .map(system -> texts().get(
                                "turn.houses",
                                texts().name("system", system),
                                Math.round(ship().system(system).value())))
                .orElse(texts().get("turn.houses.nothing"));
        boolean facing = panel.model().roomAtRisk().equals(Optional.of(room));
        ControlFace face =
                ControlFace.of(title, houses, facing, texts().get(facing ? "turn.facing" : "turn.advice", roomName));
        return (facing ? face : panel.refused(CommandControl.of(side), title).orElse(face)).noting(occupants(room));
    }

    private String whyNot() {
        List<Contact> warnings = ship().sensors().warnings();
        if (warnings.stream().anyMatch(contact -> contact.alarm() != Contact.Alarm.RELAYED)) {
            return "unplaced";
        } else if (warnings.stream().anyMatch(contact -> contact.kind() == ContactKind.FLARE)) {
            return "flare";
        }
        boolean unlocked = ship().sensors().contacts().stream()
                .anyMatch(contact -> contact.track().inbound() && !contact.warned());
        return unlocked ? "unlocked" : "quiet";
    }

    /** Says who is in a room, if Life support has lately told Command. */
    public TonedText occupants(Compartment room) {
        if (!ship().roomsKnown()) {
            return new TonedText(texts().get("turn.unknown"), Tone.CAUTION);
        }
        List<String> inside = ship().interior().people().stream()
                .filter(person -> person.room() == room)
                .map(Person::name)
                .toList();
        return inside.isEmpty()
                ? new TonedText(texts().get("turn.empty"), Tone.GOOD)
                : new TonedText(texts().get("turn.inside", String.join(", ", inside)), Tone.DANGER);
    }
}
