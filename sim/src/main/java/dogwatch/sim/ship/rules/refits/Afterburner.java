package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.incidents.Incidents;
import java.util.Optional;

/** A burst of speed that heats the engines. At its end, an attacking raider that the ship runs from is left behind. */
public final class Afterburner implements RefitBehaviour {
    private static final double LEAST_OUTPUT = 0.2;

    /** Returns the id of an attacking raider that Command can steer away from. */
    public static Optional<String> raiderToOutrun(ShipState ship) {
        return ship.activeIncidents().stream()
                .filter(incident -> incident.plan().type() == Incident.Type.RAIDER)
                .map(ActiveIncident::id)
                .filter(id -> ship.sensors().contact(id).isPresent())
                .findFirst();
    }

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        if (tooWeak(ship.state())) {
            throw ship.refusal("refused.afterburner.engines");
        } else if (ShipTravel.speed(ship.state()) == 0) {
            throw ship.refusal("refused.afterburner.still");
        }
        ship.note(NoteKind.PLAIN, "refit.afterburner.used");
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        if (tooWeak(ship.state())) {
            RefitRules.cutShort(ship, use);
        }
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        for (ActiveIncident incident : ship.state().activeIncidents()) {
            if (incident.plan().type() == Incident.Type.RAIDER
                    && ship.state().course().heading().equals(Heading.running(incident.id()))) {
                ship.note(NoteKind.GOOD, "refit.afterburner.escaped", incident.name());
                Incidents.cancel(ship, incident.id());
            }
        }
    }

    private static boolean tooWeak(ShipState ship) {
        return ship.output(SystemId.ENGINES) < LEAST_OUTPUT;
    }
}
