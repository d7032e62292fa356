package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Takes all of one circuit's heat at once. */
final class HeatSink implements RefitBehaviour {
    /** With less heat than this, a dump would be wasted. */
    private static final double LEAST_HEAT = 25;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        Power power = ship.state().power();
        Circuit circuit = power.circuit(requireNonNull(use.system()));
        if (circuit.heat() < LEAST_HEAT) {
            throw ship.refusal("refused.heat_sink.cool", ship.name(circuit.system()));
        }
        ship.set(power.with(circuit.withHeat(0).withOverheatedMillis(0)));
        ship.note(NoteKind.GOOD, "refit.heat_sink.used", ship.name(circuit.system()));
    }
}
