package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Takes all of one circuit's heat at once, and keeps it cold at any power for as long as it runs. */
final class HeatSink implements RefitBehaviour {
    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        run(ship, use);
        ship.note(NoteKind.GOOD, "refit.heat_sink.used", ship.name(requireNonNull(use.system())));
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        Power power = ship.state().power();
        ship.set(power.with(
                power.circuit(requireNonNull(use.system())).withHeat(0).withOverheatedMillis(0)));
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.heat_sink.done", ship.name(requireNonNull(use.system())));
    }
}
