package dogwatch.sim.crew;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.course.AlertEffects;
import dogwatch.sim.ship.rules.interior.FireRules;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.sim.ship.rules.power.Heat;
import java.util.Optional;

/** What the AI crew think it costs, in points, to hold one goal of an order on the ship as it stands. */
final class GoalCosts {
    private GoalCosts() {}

    static double of(ShipState ship, Condition goal, double seconds) {
        if (goal instanceof Condition.OfSystem of && of.needsPower()) {
            return of.atLeast() > 0 ? ofBoosting(ship, of, seconds) : seconds * ofDoingWithout(ship, of.system());
        } else if (goal instanceof Condition.Breaker breaker && breaker.open()) {
            return seconds * ofDoingWithout(ship, breaker.system());
        } else if (goal instanceof Condition.Within near) {
            return ofDetour(ship, near, seconds);
        } else if (goal instanceof Condition.OfHeading) {
            return seconds * ship.output(SystemId.ENGINES) * ShipAppraisal.kilometre(ship);
        } else if (goal instanceof Condition.OfPosture of) {
            return seconds * -AlertEffects.moraleAMinute(of.posture()) / 60 * Scoring.FOR_A_POINT_OF_MORALE;
        } else if (goal.equals(new Condition.Sensing(true))) {
            return seconds * (0.5 + ship.sensors().attention() / 15);
        } else if (goal instanceof Condition.OfRoom of && of.is() == Condition.RoomIs.VENTED) {
            return of.room().volume() * (0.1 + (Gauge.FULL - ship.interior().reserve()) / 100);
        }
        if (goal instanceof Condition.OfRoom of && of.is() == Condition.RoomIs.NOT_BURNING) {
            return ofFoam(ship, of.room());
        }
        return ship.meets(goal) ? 0 : seconds / 3;
    }

    private static double ofBoosting(ShipState ship, Condition.OfSystem goal, double seconds) {
        Circuit circuit = ship.power().circuit(goal.system());
        double power = Conditions.leastPower(goal, ship);
        double extra = Math.max(0, power - circuit.delivered());
        double lacking = Math.max(
                0, ship.power().flow().demand() + extra - ship.power().flow().steady());
        double heat = circuit.heat()
                + seconds
                        * Math.max(
                                0,
                                Heat.rate(
                                        ship,
                                        power,
                                        Math.min(
                                                CircuitSetting.MOST_COOLANT,
                                                ship.power().coolantUnits())));
        return seconds * (extra + lacking + lacking * lacking / 40) / 100 + 2 * Math.max(0, heat - 50);
    }

    /** Returns the cost of foaming a fire. It is higher for the last charge, and highest when the crew must wait. */
    private static double ofFoam(ShipState ship, Compartment room) {
        double needed = Math.ceil(ship.interior().room(room).fire() / FireRules.FOAM);
        double left = ship.interior().foam() - needed;
        return 20 * needed + 40 * Math.max(0, 1 - left) + 200 * Math.max(0, -left);
    }

    /** Returns the cost of each second without the system. */
    private static double ofDoingWithout(ShipState ship, SystemId system) {
        boolean inbound = ship.sensors().contacts().stream()
                .anyMatch(contact -> contact.track().inbound());

        return switch (system) {
            case ENGINES -> ship.output(system) * ShipAppraisal.kilometre(ship);
            case SHIELDS, SENSORS -> inbound ? 3 : 0.8;
            case LIFE_SUPPORT -> 0.8 + (Gauge.FULL - ship.interior().airQuality()) / 10;
            default -> 0.2;
        };
    }

    /** Returns the cost of the distance that the ship loses by going to a contact and waiting there. */
    private static double ofDetour(ShipState ship, Condition.Within goal, double seconds) {
        Optional<Track> track = ship.sensors().contact(goal.contactId()).map(Contact::track);
        double kilometres =
                track.map(place -> place.range() - Math.max(0, place.ahead())).orElse(30.0);
        double away = track.map(Track::range).orElse(30.0) / Math.max(0.2, ship.output(SystemId.ENGINES));
        return (kilometres + seconds) * ShipAppraisal.kilometre(ship) + away;
    }
}
