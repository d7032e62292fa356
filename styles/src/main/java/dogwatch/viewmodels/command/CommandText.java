package dogwatch.viewmodels.command;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.course.AlertEffects;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import dogwatch.viewmodels.space.SpaceText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The words on the Command panel's controls. */
public record CommandText(CommandModel model, Texts texts) {
    public ShipState ship() {
        return model.ship();
    }

    public SpaceText space() {
        return new SpaceText(ship(), texts);
    }

    /** Returns what a control shows. The control must be present. */
    public ControlFace face(CommandControl control) {
        return switch (control) {
            case LANE_1, LANE_2, LANE_3 -> lane(model.lane(control).orElseThrow());
            case CONTACT -> contact();
            case CLOSE, RUN -> steerBy(control);
            case HOLD -> hold();
            case STOP ->
                ControlFace.of(
                        texts.get("stop"),
                        texts.get("stop.status"),
                        ship().course().heading().equals(Heading.STOP),
                        texts.get("stop.advice"));
            case PORT -> new TurnText(this).face(Side.PORT);
            case STARBOARD -> new TurnText(this).face(Side.STARBOARD);
            case SHIELDS, ENGINES, QUIET, LOOK_FAR, GO_DARK, LOCK, CLEAR_ROOM, SHUT_ALL, REPORT_ROOMS ->
                new CrewText(this).face(control);
            case GREEN -> alert(Posture.GREEN);
            case YELLOW -> alert(Posture.YELLOW);
            case RED -> alert(Posture.RED);
        };
    }

    /** Returns a control's face as disabled if the ship would refuse it, with a short form of the ship's reason. */
    Optional<ControlFace> refused(CommandControl control, String title) {
        return model.refusal(control)
                .map(why -> ControlFace.disabled(
                        title, texts.find("short." + why.key()).orElse(texts.get("short.other")), texts.get(why)));
    }

    private ControlFace lane(Lane lane) {
        Fork fork = requireNonNull(ship().course().fork());
        String pace = lane.pace() == 1
                ? texts.get("lane.pace.usual")
                : texts.get(
                        lane.pace() > 1 ? "lane.pace.faster" : "lane.pace.slower",
                        Texts.percent(Math.abs(lane.pace() - 1)));
        String mayHold = lane.mayHold().stream()
                .distinct()
                .map(kind -> kind == ContactKind.ECHO ? texts.get("lane.nothing") : texts.name("contact", kind))
                .collect(Collectors.joining(", "))
                .toLowerCase(Locale.ROOT);
        String name = texts.name("lane", lane);
        return ControlFace.of(
                        fork.chosen() == null && fork.usual() == lane ? texts.get("lane.usual", name) : name,
                        texts.name("lane.effect", lane),
                        fork.chosen() == lane,
                        texts.get("lane.advice", name, pace, Texts.percent(lane.sensorRange()), mayHold))
                .noting(space().finding(fork, lane));
    }

    private ControlFace contact() {
        Optional<Contact> selected = model.contact();
        if (selected.isEmpty()) {
            return ControlFace.disabled(
                    texts.get("contact.none"), texts.get("contact.none.status"), texts.get("contact.none.advice"));
        }
        Contact contact = selected.get();
        List<Contact> all = model.contacts();
        String range = space().range(contact);
        return ControlFace.of(space().name(contact), "", false, texts.get("contact.advice"))
                .saying(new TonedText(
                        contact.track().inbound() ? texts.get("contact.inbound", range) : range,
                        SpaceText.tone(contact)))
                .noting(new TonedText(
                        texts.get("contact.count", contact.label(), all.indexOf(contact) + 1, all.size()), Tone.MUTED));
    }

    private ControlFace steerBy(CommandControl control) {
        String key = Keys.of(control);
        Optional<Contact> selected = model.contact();
        if (selected.isEmpty()) {
            return ControlFace.disabled(
                    texts.get(key + ".nothing"), texts.get("contact.needed"), texts.get("contact.none.advice"));
        }
        Contact contact = selected.get();
        boolean closing = control == CommandControl.CLOSE;
        Heading heading = closing ? Heading.closing(contact.id()) : Heading.running(contact.id());
        String title = texts.get(key, contact.label());
        return refused(control, title)
                .orElse(ControlFace.of(
                        title,
                        closing ? approach(contact) : texts.get("run.status"),
                        ship().course().heading().equals(heading),
                        texts.get(key + ".advice", contact.label(), Texts.decimal(Heading.ALONGSIDE))));
    }

    private String approach(Contact contact) {
        OptionalDouble seconds = ShipTravel.secondsToComeAlongside(ship(), contact);
        if (contact.track().range() <= Heading.ALONGSIDE) {
            return texts.get("close.alongside");
        }
        return seconds.isEmpty()
                ? texts.get("no_thrust")
                : texts.get("close.status", Texts.clock((long) Math.ceil(seconds.getAsDouble())));
    }

    private ControlFace hold() {
        double pace = RefitEffects.speed(ship()) * ship().course().lane().pace();
        return ControlFace.of(
                texts.get("hold"),
                pace == 0 ? texts.get("no_thrust") : texts.get("hold.status", Texts.decimal(pace)),
                ship().course().heading().equals(Heading.COURSE),
                texts.get("hold.advice"));
    }

    private ControlFace alert(Posture posture) {
        String key = "alert." + Keys.of(posture);
        String morale = Texts.decimal(Math.abs(AlertEffects.moraleAMinute(posture)));
        long hands = Texts.percent(AlertEffects.handPace(posture) - 1);
        long shields = Texts.percent(AlertEffects.shieldFirmness(posture) - 1);
        return ControlFace.of(
                        texts.name("posture", posture),
                        hands == 0 ? texts.get("alert.gives.nothing") : texts.get("alert.gives", hands, shields),
                        ship().posture() == posture,
                        texts.get(key + ".advice", Math.round(Supplies.USUAL_MORALE)))
                .noting(new TonedText(
                        texts.get(key + ".morale", morale), posture == Posture.GREEN ? Tone.GOOD : Tone.CAUTION));
    }
}
