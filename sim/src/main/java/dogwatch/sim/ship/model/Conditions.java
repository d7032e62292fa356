package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.sensors.Contact;

/** Evaluates a scenario's conditions against the ship. */
public final class Conditions {
    private Conditions() {}

    @Exhaustive(Condition.class)
    static boolean holds(Condition condition, ShipState ship) {
        if (condition instanceof Condition.OfSystem of) {
            return Numbers.inRange(Math.rint(reading(of, ship)), of.atLeast(), of.atMost());
        } else if (condition instanceof Condition.Breaker breaker) {
            return ship.power().circuit(breaker.system()).setting().open() == breaker.open();
        } else if (condition instanceof Condition.OfShip of) {
            return Numbers.inRange(ship.gauge(of.gauge()), of.atLeast(), of.atMost());
        } else if (condition instanceof Condition.OfRoom of) {
            return roomIs(ship.interior(), of.room(), of.is());
        } else if (condition instanceof Condition.OfContact of) {
            return ship.sensors()
                    .contact(of.contactId())
                    .filter(contact -> contactIs(contact, of.is()))
                    .isPresent();
        } else if (condition instanceof Condition.Sensing sensing) {
            return ship.sensors().active() == sensing.active();
        } else if (condition instanceof Condition.Tuned tuned) {
            return ship.sensors()
                    .carrier(tuned.carrierId())
                    .filter(ship.sensors()::tunedTo)
                    .isPresent();
        } else if (condition instanceof Condition.OfTask of) {
            return ship.tasks().stream()
                    .anyMatch(task -> task.status() == of.is()
                            && !task.withdrawn()
                            && task.plan().id().equals(of.taskId()));
        } else if (condition instanceof Condition.OfIncident of) {
            return ship.incident(of.incidentId())
                    .filter(incident -> incident.status() == of.is())
                    .isPresent();
        } else if (condition instanceof Condition.Within near) {
            return ship.sensors()
                    .contact(near.contactId())
                    .filter(contact -> contact.track().range() <= near.kilometres())
                    .isPresent();
        } else if (condition instanceof Condition.OfHeading of) {
            return ship.course().heading().equals(of.heading());
        } else if (condition instanceof Condition.OfPosture of) {
            return ship.posture() == of.posture();
        } else if (condition instanceof Condition.OfFlag of) {
            return Numbers.inRange(ship.story().flag(of.name()), of.atLeast(), of.atMost());
        } else if (condition instanceof Condition.OfDecision of) {
            return ship.story()
                    .choice(of.decisionId())
                    .filter(choice -> of.option() == null || choice.option().equals(of.option()))
                    .isPresent();
        } else if (condition instanceof Condition.Fitted fitted) {
            return ship.fitted(fitted.refit());
        } else if (condition instanceof Condition.Any any) {
            return any.branches().stream().anyMatch(ship::meets);
        } else if (condition instanceof Condition.Not not) {
            return !ship.meets(not.opposite());
        } else if (condition instanceof Condition.Untold untold) {
            return untold.holds();
        }
        throw new AssertionError(condition);
    }

    private static boolean roomIs(Interior interior, Compartment id, Condition.RoomIs is) {
        Room room = interior.room(id);
        return switch (is) {
            case EMPTY -> interior.peopleIn(id).isEmpty();
            case MANNED -> interior.peopleIn(id).stream().anyMatch(person -> !person.down());
            case SHUT -> interior.sealed(id);
            case OPEN -> id.doors().stream().allMatch(interior::open);
            case NOT_BURNING -> !room.burning();
            case BREATHABLE -> room.breathable();
            case CLEAN -> room.clean();
            case SCRUBBED -> room.scrubbing();
            case VENTED -> room.pressure() < Room.LEAST_PRESSURE;
        };
    }

    private static boolean contactIs(Contact contact, Condition.ContactIs is) {
        return switch (is) {
            case SEEN -> contact.visible();
            case IDENTIFIED -> contact.identified();
            case LOCKED -> contact.plot().locked();
        };
    }

    /** The figure that the condition is about. */
    public static double reading(Condition.OfSystem of, ShipState ship) {
        return switch (of.measure()) {
            case HEALTH -> ship.system(of.system()).value();
            case POWER -> ship.power().circuit(of.system()).delivered();
            case HEAT -> ship.power().circuit(of.system()).heat();
            case OUTPUT -> ship.power().circuit(of.system()).delivered() * ship.healthFraction(of.system());
        };
    }

    /** The least power that meets a condition on power or output. It is infinite if no power would be enough. */
    public static double leastPower(Condition.OfSystem of, ShipState ship) {
        if (of.atLeast() <= 0) {
            return 0;
        }
        return ship.cutOff(of.system()) ? Double.POSITIVE_INFINITY : Math.ceil(of.atLeast() / efficiency(of, ship));
    }

    /** The most power that still meets a condition on power or output. */
    public static double mostPower(Condition.OfSystem of, ShipState ship) {
        double efficiency = efficiency(of, ship);
        return efficiency == 0
                ? Condition.NO_LIMIT
                : Math.min(Condition.NO_LIMIT, Math.floor(of.atMost() / efficiency));
    }

    /** Whether the condition asks more of its system than that much power would give. */
    public static boolean needsMoreThan(Condition.OfSystem of, int power, ShipState ship) {
        return of.needsPower() && leastPower(of, ship) > power;
    }

    private static double efficiency(Condition.OfSystem of, ShipState ship) {
        return of.measure() == Condition.Measure.OUTPUT ? ship.healthFraction(of.system()) : 1;
    }
}
