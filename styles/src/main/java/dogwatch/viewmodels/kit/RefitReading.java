package dogwatch.viewmodels.kit;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.refits.RefitState;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.refits.Afterburner;
import dogwatch.sim.ship.rules.refits.Grapple;
import dogwatch.sim.ship.rules.refits.PointDefence;
import dogwatch.sim.ship.rules.refits.RefitRules;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a refit's tile shows, and the command that pressing it sends. */
public record RefitReading(ShipState ship, Refit refit, RefitAim aim, Texts texts) {
    /** How a refit stands. */
    public enum State {
        AUTOMATIC,
        READY,
        /** It is charged, but the ship would refuse it as things are. */
        BLOCKED,
        RUNNING,
        COOLING,
        SPENT
    }

    RefitTerms terms() {
        return RefitTerms.of(refit);
    }

    public State state() {
        RefitState refits = ship.refits();
        if (terms().operation() == RefitTerms.Operation.AUTOMATIC) {
            return State.AUTOMATIC;
        } else if (refits.running(refit)) {
            return State.RUNNING;
        } else if (refits.usedUp(refit)) {
            return State.SPENT;
        } else if (!refits.ready(refit, ship.now())) {
            return State.COOLING;
        }
        return refusal().isPresent() ? State.BLOCKED : State.READY;
    }

    public RefitCommand command() {
        if (ship.refits().running(refit)) {
            return new RefitCommand.StopRefit(refit);
        }
        return switch (terms().target()) {
            case NONE -> RefitCommand.UseRefit.of(refit);
            case CIRCUIT -> new RefitCommand.UseRefit(refit, aim.system(), null, null);
            case ROOM -> new RefitCommand.UseRefit(refit, null, aim.room(), null);
            case CONTACT ->
                new RefitCommand.UseRefit(
                        refit, null, null, contact().map(Contact::id).orElse(null));
        };
    }

    public int chargesLeft() {
        return Math.max(0, terms().charges() - ship.refits().spent(refit));
    }

    /** Returns how much of the ring is drawn: it empties while the refit runs, and fills while it cools. */
    public double ring() {
        return switch (state()) {
            case AUTOMATIC, READY, BLOCKED -> 1;
            case RUNNING -> ShipTime.exactSeconds(millisLeft()) / terms().seconds();
            case COOLING -> 1 - ShipTime.exactSeconds(millisLeft()) / terms().cooldownSeconds();
            case SPENT -> 0;
        };
    }

    /** Returns the state in a word or two, with the time that it has left. */
    public TonedText standing() {
        State state = state();
        Tone tone = switch (state) {
            case READY -> Tone.GOOD;
            case RUNNING -> Tone.of(refit.station());
            case AUTOMATIC, BLOCKED, COOLING, SPENT -> Tone.MUTED;
        };
        return say("state." + Keys.of(state), tone, Texts.clock(ShipTime.secondsLeft(millisLeft())));
    }

    /** Returns what a press would do and cost, what the refit is doing, or why it cannot be used. */
    public TonedText advice() {
        return switch (state()) {
            case AUTOMATIC -> say(Keys.of(refit), Tone.TEXT, ship.sensors().locksInUse(), ship.locks());
            case READY -> offer();
            case BLOCKED ->
                terms().target() == RefitTerms.Target.CONTACT && contact().isEmpty()
                        ? say("no_contact", Tone.MUTED)
                        : new TonedText(texts.get(refusal().orElseThrow()), Tone.MUTED);
            case RUNNING -> progress(ship.refits().current(refit).orElseThrow());
            case COOLING -> say("cooling", Tone.MUTED);
            case SPENT -> say("spent", Tone.MUTED);
        };
    }

    private TonedText offer() {
        String key = Keys.of(refit);
        return switch (refit) {
            case POINT_DEFENCE -> shot();
            case BLAST_DOORS -> lockdown(requireNonNull(aim.room()));
            case PROBE ->
                contact()
                        .map(contact -> say(key, Tone.TEXT, contact.label()))
                        .orElseGet(() -> say("probe.ahead", Tone.TEXT));
            case GRAPPLE ->
                say(
                        Grapple.worthStripping(ship, contact().orElseThrow()) ? "grapple.salvage" : key,
                        Tone.TEXT,
                        contact().orElseThrow().label());
            case SICK_BAY ->
                say(
                        key,
                        Tone.TEXT,
                        ship.interior().peopleIn(Compartment.QUARTERS).size());
            case AFTERBURNER -> say(raider().isPresent() ? "afterburner.raider" : key, Tone.TEXT);
            default -> say(key, Tone.TEXT, subject(aim.system(), aim.room(), null));
        };
    }

    private TonedText shot() {
        long left = PointDefence.millisToHit(ship, PointDefence.target(ship).orElseThrow());
        long wait = left - RefitEffects.CLOSE_SHOT_MILLIS;
        return wait > 0
                ? say("point_defence.long", Tone.CAUTION, ShipTime.secondsLeft(wait))
                : say("point_defence.close", Tone.GOOD);
    }

    private TonedText lockdown(Compartment room) {
        String name = texts.name("room", room);
        Optional<Compartment> struck = Compartment.OUTER.stream()
                .filter(each -> ship.sensors().contacts().stream().anyMatch(contact -> contact.knownToHit(each)))
                .min(Comparator.comparing(each -> each != room));
        if (struck.isPresent() && struck.get() != room) {
            return say("blast_doors.elsewhere", Tone.CAUTION, name, texts.name("room", struck.get()));
        }
        int inside = ship.interior().peopleIn(room).size();
        return inside == 0 ? say("blast_doors", Tone.TEXT, name) : say("blast_doors.traps", Tone.CAUTION, name, inside);
    }

    private TonedText progress(RefitUse use) {
        if (refit == Refit.FABRICATOR && ship.power().flow().brownout()) {
            return say("fabricator.stalled", Tone.DANGER);
        } else if (refit == Refit.PROBE && use.contactId() == null) {
            return say("probe.searching", Tone.TEXT);
        } else if (refit == Refit.ICE_SCOOP && ShipTravel.speed(ship) == 0) {
            return say("ice_scoop.still", Tone.CAUTION);
        } else if (refit == Refit.AFTERBURNER && raider().isPresent()) {
            return ship.course().heading().equals(Heading.running(raider().get()))
                    ? say("afterburner.escaping", Tone.GOOD)
                    : say("afterburner.turn", Tone.CAUTION);
        }
        return say(Keys.of(refit) + ".running", Tone.TEXT, subject(use.system(), use.room(), use.contactId()));
    }

    /** Returns the contact that the refit would be aimed at. A probe goes ahead if the selected one has no need of it. */
    private Optional<Contact> contact() {
        return Optional.ofNullable(aim.contactId())
                .flatMap(ship.sensors()::contact)
                .filter(contact -> refit != Refit.PROBE || needsAProbe(contact));
    }

    private boolean needsAProbe(Contact contact) {
        return !contact.plot().locked()
                && (!contact.identified()
                        || contact.track().inbound()
                        || ship.orderGoals()
                                .contains(new Condition.OfContact(contact.id(), Condition.ContactIs.LOCKED)));
    }

    private Optional<String> raider() {
        return Afterburner.raiderToOutrun(ship);
    }

    private String subject(@Nullable SystemId system, @Nullable Compartment room, @Nullable String contactId) {
        if (system != null) {
            return texts.name("system", system);
        } else if (room != null) {
            return texts.name("room", room);
        }
        return Optional.ofNullable(contactId)
                .flatMap(ship.sensors()::contact)
                .map(Contact::label)
                .orElse("");
    }

    private Optional<Message> refusal() {
        return RefitRules.refusal(ship, command());
    }

    private long millisLeft() {
        return ship.refits()
                .latest(refit)
                .map(use -> (use.running() ? use.endsAt() : use.readyAt()) - ship.now())
                .orElse(0L);
    }

    private TonedText say(String key, Tone tone, Object... args) {
        return new TonedText(texts.get("rack." + key, args), tone);
    }
}
