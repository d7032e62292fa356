package dogwatch.sim.ship.rules.requests;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import java.util.ArrayList;
import java.util.List;

/** The requests that would help a station as things stand, so that its screen can offer them. */
public final class UsefulRequests {
    private static final double NOTICED = 50;
    private static final double POOR_AIR = 85;
    private static final double LOW_RESERVE = 40;

    private UsefulRequests() {}

    /** Returns the requests that fit, most useful first, leaving out those that are already open. */
    public static List<CrewCommand.Ask> at(Station station, ShipState seen) {
        List<CrewCommand.Ask> asks = new ArrayList<>();
        for (Contact contact : seen.sensors().contacts()) {
            if (contact.track().inbound()
                    && contact.visible()
                    && !contact.plot().locked()) {
                asks.add(CrewCommand.Ask.about(station, Request.LOCK, contact.id()));
            }
        }
        switch (station) {
            case ENGINEERING -> ofEngineering(seen, asks);
            case SENSORS -> ofSensors(seen, asks);
            case LIFE_SUPPORT -> ofLifeSupport(seen, asks);
            default -> {}
        }
        List<Task> own = Lists.without(seen.openTasks(), task -> task.plan().station() != station);
        if (seen.posture() == Posture.RED
                && own.stream()
                        .anyMatch(task ->
                                task.work() == null && task.plan().game().isPresent())) {
            asks.add(CrewCommand.Ask.of(station, Request.STAND_DOWN));
        } else if (seen.posture() != Posture.RED && own.stream().anyMatch(task -> task.work() instanceof Task.ByHand)) {
            asks.add(CrewCommand.Ask.of(station, Request.RED_ALERT));
        }
        return Lists.without(
                asks,
                ask -> ask.request().to() == station || Requests.open(seen, ask).isPresent());
    }

    private static void ofEngineering(ShipState ship, List<CrewCommand.Ask> asks) {
        for (Circuit circuit : ship.power().circuits()) {
            if (circuit.overheated()) {
                asks.add(CrewCommand.Ask.toClear(Station.ENGINEERING, Compartment.housing(circuit.system())));
            }
        }
        if (ship.sensors().active() && ship.power().flow().charging() < 0) {
            asks.add(CrewCommand.Ask.of(Station.ENGINEERING, Request.GO_DARK));
        }
    }

    private static void ofSensors(ShipState ship, List<CrewCommand.Ask> asks) {
        double range = SensorRules.range(ship);
        Fork fork = ship.course().fork();
        boolean forkUnseen = fork != null
                && ship.decision(fork.decisionId()).isPresent()
                && ShipTravel.placeIn(fork, fork.usual()).range() > range;
        boolean wantsAContact = ship.orderGoals().stream()
                .anyMatch(goal -> goal instanceof Condition.OfContact of
                        && ship.sensors().contact(of.contactId()).isEmpty());
        if (forkUnseen
                || wantsAContact
                || ship.power().circuit(SystemId.SENSORS).delivered() < CircuitSetting.NOMINAL) {
            asks.add(CrewCommand.Ask.forPower(Station.SENSORS, SystemId.SENSORS));
        }
        if (ship.sensors().jammed()) {
            asks.add(CrewCommand.Ask.forPower(Station.SENSORS, SystemId.COMMS));
        }
        if (ship.sensors().attention() > NOTICED) {
            asks.add(CrewCommand.Ask.of(Station.SENSORS, Request.QUIET));
        }
        for (Contact contact : ship.sensors().contacts()) {
            boolean wanted = ship.orderGoals().stream()
                    .anyMatch(goal -> goal instanceof Condition.OfContact of
                            && of.contactId().equals(contact.id()));
            if (wanted && !contact.track().inbound() && contact.track().range() > range) {
                asks.add(CrewCommand.Ask.about(Station.SENSORS, Request.CLOSE_WITH, contact.id()));
            }
        }
    }

    private static void ofLifeSupport(ShipState ship, List<CrewCommand.Ask> asks) {
        Interior interior = ship.interior();
        boolean foul = interior.abandoned().isEmpty() && interior.airQuality() < POOR_AIR;
        if (foul || interior.reserve() < LOW_RESERVE || interior.foam() < 1) {
            asks.add(CrewCommand.Ask.forPower(Station.LIFE_SUPPORT, SystemId.LIFE_SUPPORT));
        }
    }
}
