package dogwatch.stations.sensors;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.stations.kit.ControlResult;
import dogwatch.stations.kit.PredictedShip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The sensors station as the player works it: the selected contact, the sweep, and the commands of each move. */
final class SensorsModel {
    /** Less than a carrier's width, so that no peak can be stepped over. */
    private static final int TUNER_STEP = 3;

    /** How far the sweep may run ahead of the last word from the ship. */
    private static final long MOST_LEAD_MILLIS = 2 * ShipTime.STEP_MILLIS;

    /** A way across the scope, with the bow up. */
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
    }

    /** Says whether the station must be drawn again. */
    boolean pass(double seconds) {
        sweepMillis = Math.min(sweepMillis + seconds * ShipTime.millis(1), (double) (ship().now() + MOST_LEAD_MILLIS));
        return predictedShip.pass(seconds);
    }

    /** With what the player has just set. */
    ShipState ship() {
        return predictedShip.ship();
    }

    /** Degrees clockwise from the bow. */
    double sweep() {
        return Sensors.sweepAt(sweepMillis);
    }

    Optional<Contact> selected() {
        return ship().sensors().contact(selectedId);
    }

    /** One that is not on the scope is selected when it appears, unless the player picks another first. */
    void select(String contactId) {
        boolean present = ship().sensors().contact(contactId).isPresent();
        selectedId = present ? contactId : selectedId;
        awaitedId = present ? "" : contactId;
    }

    /** To the next contact that lies further that way, and from the last round to the first. */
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
        return ask(contact -> new SensorsCommand.Scan(contact.id()));
    }

    ControlResult classify(ContactKind guess) {
        return ask(contact -> new SensorsCommand.Classify(contact.id(), guess));
    }

    ControlResult relay() {
        return ask(contact -> new SensorsCommand.Relay(contact.id()));
    }

    ControlResult toggleLock() {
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

    /** Sends a command whose result only the ship knows. Trying it here tells no more than whether it will be refused. */
    private ControlResult ask(Function<Contact, SensorsCommand> about) {
        Optional<SensorsCommand> command = selected().map(about);
        if (command.isEmpty()) {
            return ControlResult.UNCHANGED;
        }
        boolean allowed = PredictedShip.allows(ship(), command.get());
        send.accept(command.get());
        return allowed ? ControlResult.DONE : ControlResult.REFUSED;
    }

    /** Nothing is left to do about it, so a new contact may take the selection. */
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
