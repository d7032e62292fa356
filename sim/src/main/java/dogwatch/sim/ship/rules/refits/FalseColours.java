package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;

/** Keeps active sensors from drawing attention, and makes a raider that has not yet fired pass by. */
public final class FalseColours implements RefitBehaviour {
    /** A raider that is nearer than this to firing has seen the colours change, and is not fooled. */
    public static final long NOTICE_MILLIS = 10_000;

    private static final int MORALE = 6;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.false_colours.used");
        RefitRules.pay(ship, Gauge.MORALE, MORALE);
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        for (Contact contact : ship.state().sensors().contacts()) {
            Strike strike = contact.strike();
            // It turns away before the last seconds, so that the crew do not brace for nothing.
            if (contact.kind() == ContactKind.RAIDER
                    && strike != null
                    && strike.at() - ship.now() <= NOTICE_MILLIS
                    && strike.at() - use.startedAt() >= NOTICE_MILLIS
                    && ship.state().activeIncidents().stream()
                            .noneMatch(incident -> incident.id().equals(contact.id()))) {
                IncidentPlan coming = requireNonNull(contact.payload());
                ship.note(NoteKind.GOOD, "refit.false_colours.passed", coming.name());
                Incidents.avert(ship, coming);
            }
        }
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.false_colours.done");
    }
}
