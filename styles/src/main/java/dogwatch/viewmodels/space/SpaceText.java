package dogwatch.viewmodels.space;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.lanes.Forks;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The words for what lies outside the hull. The texts must include this package's bundle. */
public record SpaceText(ShipState ship, Texts texts) {
    public static Tone tone(Contact contact) {
        ContactKind kind = contact.kind();
        if (contact.warned() || (kind != null && kind.threat())) {
            return Tone.DANGER;
        }
        return kind == null && contact.track().inbound() ? Tone.CAUTION : Tone.INFO;
    }

    /** Returns the best name that is known for a contact: its own, its kind's, or its label on the scope. */
    public String name(Contact contact) {
        return requireNonNullElse(contact.name(), kind(contact));
    }

    /** Returns a contact's kind, or its label until it has been classified. */
    public String kind(Contact contact) {
        ContactKind kind = contact.kind();
        return kind == null ? contact.label() : texts.name("contact", kind);
    }

    /** Returns a contact's range, and says so if it is alongside or astern. */
    public String range(Contact contact) {
        Track track = contact.track();
        if (track.range() <= Heading.ALONGSIDE) {
            return texts.get("space.alongside");
        }
        return texts.get(track.ahead() < 0 ? "space.astern" : "space.range", Math.round(track.range()));
    }

    /** Returns the contacts that do not lie in a lane of the coming fork. */
    public List<Contact> looseContacts() {
        Fork fork = ship.course().fork();
        return Lists.without(
                ship.sensors().contacts(),
                contact -> fork != null && fork.laneOf(contact.id()).isPresent());
    }

    /** Returns the contact that Sensors has found in a lane of the fork. An echo means an empty lane, and is left out. */
    public Optional<Contact> foundIn(Fork fork, Lane lane) {
        return ship.sensors().contact(fork.contactIn(lane)).filter(contact -> contact.kind() != ContactKind.ECHO);
    }

    /** Says what Sensors has found in a lane of the fork, or why nothing is known. */
    public TonedText finding(Fork fork, Lane lane) {
        Optional<Contact> found = ship.sensors().contact(fork.contactIn(lane));
        if (found.isEmpty()) {
            boolean tooFar = ShipTravel.placeIn(fork, lane).range() > SensorRules.range(ship);
            return new TonedText(texts.get(tooFar ? "space.too_far" : "space.not_found"), Tone.MUTED);
        }
        Contact contact = found.get();
        Tone known = contact.kind() == ContactKind.ECHO ? Tone.GOOD : tone(contact);
        return contact.kind() == null
                ? new TonedText(texts.get("space.unclassified", contact.label()), Tone.CAUTION)
                : new TonedText(texts.get(Forks.contents(ship, fork, lane)), known);
    }

    /** Says how long it is to the fork, or how far while the ship makes no way towards it. */
    public String timeTo(Fork fork) {
        OptionalDouble seconds = ShipTravel.secondsToFork(ship);
        return seconds.isPresent()
                ? texts.get("space.fork_in", Texts.clock((long) Math.ceil(seconds.getAsDouble())))
                : texts.get("space.fork_at", Math.round(fork.kilometres()));
    }

    /** Says how the ship is being steered. */
    public String steering() {
        Course.Turn turn = ship.course().turn();
        if (turn != null) {
            return texts.name("space.turning", turn.side());
        }
        Heading heading = ship.course().heading();
        String contact = Optional.ofNullable(heading.contactId())
                .flatMap(ship.sensors()::contact)
                .map(this::name)
                .orElse(texts.get("space.lost_contact"));
        return texts.get("space.heading." + Keys.of(heading.kind()), contact, Texts.decimal(ShipTravel.speed(ship)));
    }
}
