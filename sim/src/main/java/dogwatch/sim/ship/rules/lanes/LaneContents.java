package dogwatch.sim.ship.rules.lanes;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import java.util.Optional;

/** What happens when the ship meets the contact that lies in its new lane. */
public final class LaneContents {
    /** The kilometres that a buoy's chart saves. */
    public static final double BUOY_KILOMETRES = 25;

    private static final int WARNING_SECONDS = 40;

    /** Where a ship or a wreck lies once the lane has been entered, and the seconds for which it can be reached. */
    private static final double BEARING = 50;

    private static final double RANGE = 18;
    private static final int STAYS_SECONDS = 150;

    private LaneContents() {}

    /** Returns the incident that a contact of that kind brings, if any. */
    public static Optional<Incident.Type> incidentOf(ContactKind kind) {
        return switch (kind) {
            case DEBRIS -> Optional.of(Incident.Type.BREACH);
            case FLARE -> Optional.of(Incident.Type.SOLAR_FLARE);
            case RAIDER -> Optional.of(Incident.Type.RAIDER);
            case LIFEBOAT -> Optional.of(Incident.Type.DISTRESS_CALL);
            case FREIGHTER, DERELICT, BUOY, ECHO -> Optional.empty();
        };
    }

    static void meet(ShipTransaction ship, Contact contact, int forkNumber) {
        ContactKind kind = requireNonNull(contact.kind());
        Optional<Incident.Type> incident = incidentOf(kind);
        if (incident.isPresent()) {
            start(ship, contact, incident.get());
        } else if (kind == ContactKind.BUOY) {
            ship.note(NoteKind.GOOD, "note.buoy");
            ship.adjustGauge(Gauge.DISTANCE, BUOY_KILOMETRES);
        } else if (kind != ContactKind.ECHO) {
            Sensors sensors = ship.state().sensors();
            Contact near = contact.withTrack(
                            new Track(forkNumber % 2 == 0 ? BEARING : Track.FULL_CIRCLE - BEARING, RANGE, 0, 0))
                    .withPlot(contact.plot()
                            .withStage(ContactKnowledge.Stage.IDENTIFIED)
                            .withConfidence(1))
                    .withLeavesAt(ship.now() + ShipTime.millis(STAYS_SECONDS));
            ship.set(sensors.withContacts(Lists.plus(sensors.contacts(), near)));
            OpenDecisions.open(
                    ship, kind == ContactKind.DERELICT ? LaneCalls.wreck(ship, near) : LaneCalls.trader(ship, near));
        }
    }

    private static void start(ShipTransaction ship, Contact known, Incident.Type type) {
        Incident.Severity severity =
                PacingRules.severity(ship.state(), ship.rng("lane")).shifted(1);
        Incidents.start(ship, IncidentPlan.of(type, severity).withId(known.id()).withWarning(WARNING_SECONDS));
        // What Sensors has already found out about the contact still holds.
        Sensors sensors = ship.state().sensors();
        sensors.contact(known.id())
                .ifPresent(fresh ->
                        ship.set(sensors.with(fresh.withLabel(known.label()).withPlot(known.plot()))));
    }
}
