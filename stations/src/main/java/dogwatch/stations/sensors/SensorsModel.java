package dogwatch.stations.sensors;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.viewmodels.kit.ControlResult;
import dogwatch.viewmodels.kit.PredictedShip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The sensors panel's model: it holds the selection and the sweep, and turns actions into commands. */
final class SensorsModel {
    /** The tuner's step. It is less than a carrier's width, so that no peak can be skipped. */
    private static final int TUNER_STEP = 3;

    /** How far the sweep may run ahead of the ship's latest update. */
    private static final long MOST_LEAD_MILLIS = 2 * ShipTime.STEP_MILLIS;

    /** A direction on the scope, with the bow pointing up. */
    enum Direction {
        UP(0),
        RIGHT(90),
        DOWN(180),
        LEFT(270);

        private final double bearing;

        Direction(double bearing) {
            this.bearing = bearing;
        }

        double reach(Contact contact) {
            return contact.track().range()
                    * Math.cos(Math.toRadians(contact.track().bearing() - bearing));
        }
    }

    private final Consumer<ShipCommand> send;
    private final PredictedShip predictedShip;
    private String selectedId = "";
    private String awaitedId = "";

    /** The contact that the player asked to lock while it was too faint, and that is being scanned for that. */
    private String lockWhenFirmId = "";

    private List<String> onScope = List.of();
    private double sweepMillis;

    SensorsModel(Consumer<ShipCommand> send) {
        this.send = send;
        predictedShip = new PredictedShip(
                send,
                ship -> List.of(
                        ship.sensors().active(),
                        ship.sensors().tuning(),
                        ship.sensors().contacts().stream()
                                .filter(contact -> contact.plot().locked())
                                .map(Contact::id)
                                .toList()));
    }

    void show(ShipState ship) {
        predictedShip.show(ship);
        sweepMillis = Numbers.clamp(sweepMillis, (double) ship.now(), (double) (ship.now() + MOST_LEAD_MILLIS));
        boolean arrival = ship.sensors().contacts().stream()
                .anyMatch(contact ->
                        (!contact.identified() || contact.track().inbound()) && !onScope.contains(contact.id()));
        onScope = ship.sensors().contacts().stream().map(Contact::id).toList();
        if (ship.sensors().contact(awaitedId).isPresent()) {
            select(awaitedId);
        } else if (selected().isEmpty()
                || (arrival && selected().filter(this::finished).isPresent())) {
            selectedId = mostPressing().map(Contact::id).orElse("");
        }
        lockIfFirm();
    }

    private void lockIfFirm() {
        SensorsCommand.SetLock lock = new SensorsCommand.SetLock(lockWhenFirmId, true);
        if (!lockWhenFirmId.isEmpty()
                && ship().sensors()
                        .contact(lockWhenFirmId)
                        .filter(contact -> ContactReading.scanAllowsLock(ship(), contact))
                        .isEmpty()) {
            lockWhenFirmId = "";
            if (PredictedShip.allows(ship(), lock)) {
                predictedShip.send(lock);
            }
        }
    }

    /** Advances time, and returns whether the panel must be redrawn. */
    boolean pass(double seconds) {
        sweepMillis = Math.min(sweepMillis + seconds * ShipTime.millis(1), (double) (ship().now() + MOST_LEAD_MILLIS));
        return predictedShip.pass(seconds);
    }

    /** Returns the ship with the player's pending commands already applied. */
    ShipState ship() {
        return predictedShip.ship();
    }

    /** Returns the sweep's angle, in degrees clockwise from the bow. */
    double sweep() {
        return Sensors.sweepAt(sweepMillis);
    }

    Optional<Contact> selected() {
        return ship().sensors().contact(selectedId);
    }

    /** Selects a contact. One that is not on the scope is selected when it appears, unless another is picked first. */
    void select(String contactId) {
        boolean present = ship().sensors().contact(contactId).isPresent();
        selectedId = present ? contactId : selectedId;
        awaitedId = present ? "" : contactId;
    }

    /** Selects the next contact in that direction, wrapping from the last to the first. */
    ControlResult moveSelection(Direction direction) {
        List<String> inOrder = ship().sensors().contacts().stream()
                .sorted(Comparator.comparingDouble(direction::reach))
                .map(Contact::id)
                .toList();
        if (inOrder.size() < 2) {
            return ControlResult.UNCHANGED;
        }
        select(inOrder.get((inOrder.indexOf(selectedId) + 1) % inOrder.size()));
        return ControlResult.DONE;
    }

    ControlResult scan() {
        lockWhenFirmId = lockWhenFirmId.equals(selectedId) ? selectedId : "";
        return ask(contact -> new SensorsCommand.Scan(contact.id()));
    }

    ControlResult classify(ContactKind guess) {
        return ask(contact -> new SensorsCommand.Classify(contact.id(), guess));
    }

    ControlResult relay() {
        return ask(contact -> new SensorsCommand.Relay(contact.id()));
    }

    /** Locks or releases the selected contact. One that has faded is scanned first, and locked when the scan ends. */
    ControlResult toggleLock() {
        if (selected()
                .filter(contact -> ContactReading.scanAllowsLock(ship(), contact))
                .isPresent()) {
            lockWhenFirmId = selectedId;
            return scan();
        }
        return selected()
                .map(contact -> predictedShip.send(
                        new SensorsCommand.SetLock(contact.id(), !contact.plot().locked())))
                .orElse(ControlResult.UNCHANGED);
    }

    ControlResult setActive(boolean active) {
        return predictedShip.send(new SensorsCommand.SetActive(active));
    }

    ControlResult tune(int frequency) {
        return predictedShip.send(new SensorsCommand.Tune((int) Numbers.clamp(frequency, 0, Sensors.BAND)));
    }

    ControlResult nudgeTuner(int direction, boolean fine) {
        return tune(ship().sensors().tuning() + direction * (fine ? 1 : TUNER_STEP));
    }

    /** Sends a command whose result cannot be predicted here, apart from whether it will be refused. */
    private ControlResult ask(Function<Contact, SensorsCommand> about) {
        Optional<SensorsCommand> command = selected().map(about);
        if (command.isEmpty()) {
            return ControlResult.UNCHANGED;
        }
        boolean allowed = PredictedShip.allows(ship(), command.get());
        send.accept(command.get());
        return allowed ? ControlResult.DONE : ControlResult.REFUSED;
    }

    /** Returns whether the contact needs no more work, so that a new contact may take the selection. */
    private boolean finished(Contact contact) {
        return contact.identified()
                && !contact.track().inbound()
                && !contact.plot().locked()
                && ContactReading.orderFor(ship(), contact).isEmpty();
    }

    private Optional<Contact> mostPressing() {
        ShipState ship = ship();
        return ship.sensors().contacts().stream()
                .min(Comparator.comparing((Contact contact) -> ContactReading.orderFor(ship, contact)
                                .filter(goal -> !ship.meets(goal))
                                .isEmpty())
                        .thenComparing(contact -> !contact.track().inbound())
                        .thenComparing(Contact::identified)
                        .thenComparingDouble(contact -> contact.track().range()));
    }
}
