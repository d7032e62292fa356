package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Signature;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The AI at Sensors. It reads a signature against the chart as a player does, and can misread it. */
final class SensorsPlanner {
    /** Converts a bot's aim error into its error in reading one bar of a signature. */
    private static final double MISREADING = 5;

    private static final double RISKY_ATTENTION = 60;
    private static final double SAFE_ATTENTION = 25;

    private final BotView view;
    private final ShipState ship;
    private final Sensors sensors;
    private final List<Condition> wanted;

    private SensorsPlanner(BotView view) {
        this.view = view;
        ship = view.ship();
        sensors = ship.sensors();
        wanted = Stream.concat(BotView.only(Condition.OfContact.class, view.objectiveGoals()), view.wanted().stream())
                .toList();
    }

    static Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng) {
        SensorsPlanner sensorsPlanner = new SensorsPlanner(view);
        return sensorsPlanner
                .relay()
                .or(() -> sensorsPlanner.work(contact -> contact.track().inbound(), profile, rng))
                .or(sensorsPlanner::tune)
                .or(sensorsPlanner::setMode)
                .or(() -> sensorsPlanner.work(contact -> true, profile, rng));
    }

    private Optional<PanelCommand> relay() {
        return sensors.contacts().stream()
                .filter(contact -> contact.alarm() == Contact.Alarm.RAISED)
                .findFirst()
                .map(contact -> new SensorsCommand.Relay(contact.id()));
    }

    private Optional<PanelCommand> work(Predicate<Contact> chosen, SkillProfile profile, Rng rng) {
        double range = SensorRules.range(ship);
        return sensors.contacts().stream()
                .filter(contact -> chosen.test(contact) && contact.track().range() <= range)
                .filter(contact -> names(view.wanted(), contact) || !names(view.reserved(), contact))
                .sorted(Comparator.comparing(contact -> !names(wanted, contact)))
                .flatMap(contact -> nextStep(contact, profile, rng).stream())
                .findFirst();
    }

    private static boolean names(List<Condition> goals, Contact contact) {
        return BotView.only(Condition.OfContact.class, goals)
                .anyMatch(goal -> goal.contactId().equals(contact.id()));
    }

    private Optional<PanelCommand> nextStep(Contact contact, SkillProfile profile, Rng rng) {
        ContactKnowledge plot = contact.plot();
        if (plot.stage() == ContactKnowledge.Stage.SCANNED) {
            Signature seen =
                    requireNonNull(plot.reading()).blurred(() -> rng.gaussian() * profile.aimError() * MISREADING);
            ContactKind nearest = Collections.min(
                    List.of(ContactKind.values()),
                    Comparator.comparingDouble(kind -> kind.signature().distanceTo(seen)));
            return Optional.of(new SensorsCommand.Classify(contact.id(), nearest));
        }
        boolean toLock = contact.identified() && needsLock(contact) && !plot.locked();
        if (!contact.identified() || (toLock && plot.confidence() < ContactKnowledge.FIRM)) {
            return sensors.scan() == null ? Optional.of(new SensorsCommand.Scan(contact.id())) : Optional.empty();
        } else if (toLock && sensors.locksInUse() >= ship.locks()) {
            return sensors.contacts().stream()
                    .filter(other -> other.plot().locked() && !needsLock(other))
                    .findFirst()
                    .map(other -> new SensorsCommand.SetLock(other.id(), false));
        }
        return toLock ? Optional.of(new SensorsCommand.SetLock(contact.id(), true)) : Optional.empty();
    }

    private boolean needsLock(Contact contact) {
        return contact.track().inbound()
                || wanted.contains(new Condition.OfContact(contact.id(), Condition.ContactIs.LOCKED));
    }

    private Optional<PanelCommand> tune() {
        Stream<CarrierSignal> asked =
                BotView.only(Condition.Tuned.class, wanted).flatMap(goal -> sensors.carrier(goal.carrierId()).stream());
        Stream<CarrierSignal> jammers = sensors.carriers().stream()
                .filter(carrier -> carrier.kind() == CarrierSignal.Kind.JAMMER
                        && !view.reserved().contains(new Condition.Tuned(carrier.id())));
        return Stream.concat(asked, jammers)
                .findFirst()
                .filter(carrier -> !sensors.tunedTo(carrier))
                .map(carrier -> new SensorsCommand.Tune(carrier.frequency()));
    }

    private Optional<PanelCommand> setMode() {
        boolean affordable = sensors.attention() < (sensors.active() ? RISKY_ATTENTION : SAFE_ATTENTION);
        boolean active = BotView.only(Condition.Sensing.class, wanted)
                .map(Condition.Sensing::active)
                .reduce((earlier, later) -> later)
                .orElse(affordable && (ship.habits().activeSensors() || searching()));
        return active == sensors.active() ? Optional.empty() : Optional.of(new SensorsCommand.SetActive(active));
    }

    /** Whether something that is wanted lies beyond what passive sensors would show. */
    private boolean searching() {
        double passive = SensorRules.range(ship.withSensors(sensors.withActive(false)));
        return BotView.only(Condition.OfContact.class, view.wanted())
                .filter(goal -> goal.is() == Condition.ContactIs.LOCKED || !ship.meets(goal))
                .anyMatch(goal -> sensors.contact(goal.contactId())
                        .map(contact -> contact.track().range() > passive)
                        .orElse(overdue(goal)));
    }

    /** Returns whether a whole sweep has passed since the order with this goal was given. */
    private boolean overdue(Condition goal) {
        return view.tasks().stream()
                .anyMatch(task ->
                        task.plan().goals().contains(goal) && ship.now() - task.createdAt() > Sensors.SWEEP_MILLIS);
    }
}
