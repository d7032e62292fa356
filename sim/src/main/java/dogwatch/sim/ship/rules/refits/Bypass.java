package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Makes a damaged or offline circuit work as new, while it heats up. */
final class Bypass implements RefitBehaviour {
    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        SystemId system =
                ship.state().power().circuit(requireNonNull(use.system())).system();
        if (ship.state().healthFraction(system) >= 1) {
            throw ship.refusal("refused.bypass.sound", ship.name(system));
        }
        ship.note(NoteKind.GOOD, "refit.bypass.used", ship.name(system));
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.bypass.done", ship.name(requireNonNull(use.system())));
    }
}
