package dogwatch.sim.ship.rules.lanes;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Plot;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import java.util.List;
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
    private static final int BOARDING_SECONDS = 6;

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
                    .withPlot(contact.plot().withStage(Plot.Stage.IDENTIFIED).withConfidence(1))
                    .withLeavesAt(ship.now() + ShipTime.millis(STAYS_SECONDS));
            ship.set(sensors.withContacts(Lists.plus(sensors.contacts(), near)));
            OpenDecisions.open(ship, kind == ContactKind.DERELICT ? salvage(ship, near.id()) : trade(ship, near.id()));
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

    private static DecisionPlan salvage(ShipTransaction ship, String id) {
        Order board = Order.hold(BOARDING_SECONDS, Condition.Within.alongside(id));
        return DecisionPlan.call(
                id,
                new Speaker(Message.name("speaker", Portrait.LINDQVIST), Portrait.LINDQVIST),
                OpenDecisions.nextLine(ship, "find.salvage"),
                List.of(
                        Option.byOrder(
                                "strip",
                                board,
                                new Effect.AdjustGauge(Gauge.PARTS, 1),
                                new Effect.AdjustValue(SystemId.HULL, -4)),
                        Option.byOrder(
                                "salvage",
                                board,
                                new Effect.AdjustGauge(Gauge.PAY, 350),
                                new Effect.AdjustGauge(Gauge.MORALE, -4)),
                        Option.atOnce("leave")));
    }

    private static DecisionPlan trade(ShipTransaction ship, String id) {
        Order dock = Order.hold(BOARDING_SECONDS, Condition.Within.alongside(id));
        return DecisionPlan.call(
                id,
                new Speaker(Message.name("speaker", Portrait.TRADER), Portrait.TRADER),
                OpenDecisions.nextLine(ship, "find.trade"),
                List.of(
                        Option.byOrder(
                                "buy",
                                dock,
                                new Effect.AdjustGauge(Gauge.PARTS, 2),
                                new Effect.AdjustGauge(Gauge.PAY, -450)),
                        Option.byOrder(
                                "sell_air",
                                dock,
                                new Effect.AdjustGauge(Gauge.PAY, 300),
                                new Effect.AdjustGauge(Gauge.RESERVE, -35)),
                        Option.atOnce("pass")));
    }
}
