package dogwatch.stations.sensors;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.PredictedShip;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The readings and texts that the sensors panel shows for one contact, and the next step to take. */
record ContactReading(ShipState ship, Contact contact, Texts texts) {
    /** The steps of the work on a contact, in order. */
    enum Step {
        SCAN,
        CLASSIFY,
        LOCK,
        RELAY,
        DONE
    }

    /** Returns what an open order asks for a contact, preferring a goal that is not yet met. */
    static Optional<Condition.OfContact> orderFor(ShipState ship, Contact contact) {
        return ordered(ship)
                .filter(goal -> goal.contactId().equals(contact.id()))
                .min(Comparator.comparing(goal -> ship.meets(goal)));
    }

    static Stream<Condition.OfContact> ordered(ShipState ship) {
        return ship.orderGoals().stream()
                .filter(Condition.OfContact.class::isInstance)
                .map(Condition.OfContact.class::cast);
    }

    Optional<Condition.OfContact> order() {
        return orderFor(ship, contact);
    }

    Step step() {
        if (contact.strike() != null && contact.alarm() != Contact.Alarm.RELAYED) {
            return Step.RELAY;
        }
        return switch (contact.plot().stage()) {
            case UNSEEN, BLIP -> Step.SCAN;
            case SCANNED -> Step.CLASSIFY;
            case IDENTIFIED -> contact.plot().locked() ? Step.DONE : Step.LOCK;
        };
    }

    /** Returns the refit that is at work on the contact, if one is. */
    Optional<Refit> refitAtWork() {
        return Stream.of(Refit.POINT_DEFENCE, Refit.PROBE, Refit.GRAPPLE)
                .filter(refit -> ship.refits().aimedAt(refit, contact.id()))
                .findFirst();
    }

    boolean inRange() {
        return contact.track().range() <= SensorRules.range(ship);
    }

    /** Returns whether to scan next: either to read the contact, or to raise its confidence for a lock. */
    boolean needsScan() {
        return inRange()
                && scanProgress().isEmpty()
                && (step() == Step.SCAN || (step() == Step.LOCK && wantsLock() && faint()));
    }

    /** Returns whether a contact is too faint to lock, and nothing else stands in the way. */
    static boolean scanAllowsLock(ShipState ship, Contact contact) {
        return contact.identified()
                && !contact.plot().locked()
                && contact.plot().confidence() < ContactKnowledge.FIRM
                && contact.track().range() <= SensorRules.range(ship)
                && ship.sensors().locksInUse() < ship.locks();
    }

    boolean canLock() {
        return PredictedShip.allows(
                ship, new SensorsCommand.SetLock(contact.id(), !contact.plot().locked()));
    }

    /** Returns whether the contact should be locked: it is a threat that we cannot steer round, or an order asks. */
    boolean wantsLock() {
        ContactKind kind = contact.kind();
        return (kind != null && kind.threat() && lane().isEmpty())
                || order().filter(goal -> goal.is() == Condition.ContactIs.LOCKED)
                        .isPresent();
    }

    boolean faint() {
        return contact.plot().confidence() < ContactKnowledge.FIRM;
    }

    OptionalDouble scanProgress() {
        Sensors.Scan scan = ship.sensors().scan();
        return scan != null && scan.contactId().equals(contact.id())
                ? OptionalDouble.of(scan.progress())
                : OptionalDouble.empty();
    }

    OptionalDouble relayProgress() {
        return step() == Step.RELAY && contact.alarm() == Contact.Alarm.RELAYING
                ? OptionalDouble.of(1 - (double) (contact.alarmAt() - ship.now()) / SensorRules.RELAY_MILLIS)
                : OptionalDouble.empty();
    }

    /** Returns the wrong guesses for this contact that are still in the log, oldest first. */
    List<ContactKind> ruledOut() {
        List<ContactKind> wrong = new ArrayList<>();
        for (ShipState.LogEntry entry : ship.log()) {
            if (entry.event() instanceof ShipEvent.ContactMistaken mistake
                    && mistake.label().equals(contact.label())) {
                wrong.add(mistake.guess());
            }
        }
        return wrong;
    }

    /** Returns the title shown on the scope. */
    String shortTitle() {
        ContactKind kind = contact.kind();
        return kind == null
                ? contact.label()
                : texts.get("contact.title", contact.label(), texts.name("contact", kind));
    }

    String title() {
        return contact.kind() == null
                ? texts.get("contact.title", contact.label(), texts.get("contact.unknown"))
                : shortTitle();
    }

    /** Returns the lane of the coming fork in which the contact lies, if it is in one. */
    Optional<Lane> lane() {
        return Optional.ofNullable(ship.course().fork()).flatMap(fork -> fork.laneOf(contact.id()));
    }

    String whereabouts() {
        Track track = contact.track();
        if (lane().isPresent()) {
            return texts.get("contact.in_lane", Math.round(track.range()), texts.name("lane", lane().get()));
        }
        long bearing = Math.round(track.bearing()) % Math.round(Track.FULL_CIRCLE);
        return texts.get(
                track.inbound() ? "contact.inbound" : "contact.where",
                Math.round(track.range()),
                bearing,
                Texts.decimal(track.closing()));
    }

    TonedText advice() {
        if (step() == Step.RELAY) {
            return contact.alarm() == Contact.Alarm.RAISED
                    ? advise("relay", Tone.DANGER)
                    : advise("relaying", Tone.INFO, ShipTime.secondsLeft(contact.alarmAt() - ship.now()));
        } else if (step() == Step.DONE) {
            return onceLocked();
        } else if (scanProgress().isPresent()) {
            return advise("scanning", Tone.INFO, Texts.percent(scanProgress().getAsDouble()));
        } else if (step() == Step.CLASSIFY) {
            return advise("classify", Tone.TEXT);
        } else if (step() == Step.LOCK && lane().isPresent() && order().isEmpty()) {
            return advise("lane.known", Tone.GOOD);
        } else if (step() == Step.LOCK && !wantsLock()) {
            return harmless();
        } else if (!inRange()) {
            return advise(ship.sensors().active() ? "far.active" : "far", Tone.CAUTION);
        }
        return step() == Step.SCAN ? beforeScan() : beforeLock();
    }

    private TonedText beforeScan() {
        List<ContactKind> wrong = ruledOut();
        if (!wrong.isEmpty()) {
            return advise("wrong", Tone.DANGER, texts.name("contact", wrong.get(wrong.size() - 1)));
        }
        if (lane().isPresent()) {
            return advise("lane.scan", Tone.TEXT);
        }
        return contact.track().inbound() ? advise("scan.inbound", Tone.CAUTION) : advise("scan", Tone.TEXT);
    }

    private TonedText harmless() {
        String name = contact.name();
        if (contact.kind() == ContactKind.ECHO) {
            return advise("echo", Tone.GOOD);
        }
        return name == null ? advise("harmless", Tone.GOOD) : advise("named", Tone.GOOD, name);
    }

    private TonedText beforeLock() {
        if (faint()) {
            return advise(scanAllowsLock(ship, contact) ? "faint.lock" : "faint", Tone.CAUTION);
        } else if (ship.sensors().locksInUse() >= ship.locks()) {
            return advise(ship.fitted(Refit.THIRD_LOCK) ? "no_locks.three" : "no_locks", Tone.CAUTION);
        }
        return contact.track().inbound() ? advise("lock.threat", Tone.DANGER) : advise("lock", Tone.TEXT);
    }

    private TonedText onceLocked() {
        if (contact.strike() != null) {
            return advise(contact.kind() == ContactKind.FLARE ? "warned.flare" : "warned", Tone.GOOD);
        }
        return contact.track().inbound()
                ? advise("early", Tone.INFO, ShipTime.seconds(SensorRules.EARLIEST_WARNING_MILLIS))
                : advise("locked", Tone.GOOD);
    }

    private TonedText advise(String key, Tone tone, Object... args) {
        return new TonedText(texts.get("advice." + key, args), tone);
    }
}
