package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.incidents.Threats;
import dogwatch.sim.ship.rules.lanes.LaneContents;

/** Weighs a lane of the next fork for the AI captain, by its kind and by what Sensors has found in it. */
final class LaneJudge {
    /** The assumed cost of a hit on an undamaged ship. It costs more as the hull weakens. */
    private static final double HIT = 120;

    private LaneJudge() {}

    static double worth(ShipState seen, Lane lane) {
        Fork fork = requireNonNull(seen.course().fork());
        double contents = seen.sensors()
                .contact(fork.contactIn(lane))
                .map(Contact::kind)
                .map(kind -> ofMeeting(seen, kind))
                .orElseGet(() -> lane.mayHold().stream()
                        .mapToDouble(kind -> ofMeeting(seen, kind))
                        .average()
                        .orElse(0));
        double way = CoursePlan.USUAL_SPACING * (1 - 1 / lane.pace()) * ShipAppraisal.kilometre(seen);
        boolean chased = seen.activeIncidents().stream()
                .anyMatch(incident -> incident.plan().type() == Incident.Type.RAIDER);
        double shelter = chased && lane.keepsAway(Incident.Type.RAIDER) ? hit(seen) : 0;
        long dangers = lane.brings().stream()
                .filter(type -> Threats.bringing(type).isPresent())
                .count();
        return contents + way + shelter - hit(seen) * (double) dangers / 3 - 60 * (1 - lane.sensorRange());
    }

    private static double ofMeeting(ShipState ship, ContactKind kind) {
        return switch (kind) {
            case RAIDER -> -1.5 * hit(ship);
            case DEBRIS -> -hit(ship);
            case FLARE -> -hit(ship) / 2;
            case DERELICT -> 280 - 20 * ShipAppraisal.kilometre(ship);
            case FREIGHTER, LIFEBOAT -> Math.max(0, 180 - 20 * ShipAppraisal.kilometre(ship));
            case BUOY -> LaneContents.BUOY_KILOMETRES * ShipAppraisal.kilometre(ship);
            case ECHO -> 0;
        };
    }

    private static double hit(ShipState ship) {
        return HIT * (1 + ship.activeIncidents().size() / 2.0) / Math.max(0.2, ship.healthFraction(SystemId.HULL));
    }
}
