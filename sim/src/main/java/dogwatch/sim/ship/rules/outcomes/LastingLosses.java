package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;

/** What a quick cure gives up for the rest of the watch, unless an overhaul brings it back. */
final class LastingLosses {
    private LastingLosses() {}

    static void isolateCoolant(ShipTransaction ship, int units) {
        Power power = ship.state().power();
        int left = Math.max(0, power.coolantUnits() - units);
        ship.set(power.withCoolantUnits(left).withinItsCoolant());
        ship.note(NoteKind.BAD, "note.coolant_units", left);
    }

    static void abandon(ShipTransaction ship, Compartment room) {
        Interior interior = ship.state().interior();
        if (!interior.abandoned().contains(room)) {
            ship.set(interior.withAbandoned(Lists.plus(interior.abandoned(), room)));
            ship.note(NoteKind.BAD, "note.abandoned", ship.name(room));
        }
    }

    static void reclaim(ShipTransaction ship, SystemId overhauled) {
        ShipState state = ship.state();
        if (overhauled == SystemId.COOLANT && state.power().coolantUnits() < Power.COOLANT_UNITS) {
            ship.set(state.power().withCoolantUnits(Power.COOLANT_UNITS));
            ship.note(NoteKind.GOOD, "note.coolant_units", Power.COOLANT_UNITS);
        } else if (overhauled == SystemId.HULL) {
            for (Compartment room : state.interior().abandoned()) {
                ship.note(NoteKind.GOOD, "note.reclaimed", ship.name(room));
                if (state.activeIncidents().stream()
                        .noneMatch(incident ->
                                incident.plan().type() == Incident.Type.BREACH && incident.room() == room)) {
                    ship.set(state.interior().room(room).withHole(0));
                }
            }
            ship.set(ship.state().interior().withAbandoned(List.of()));
        }
    }
}
