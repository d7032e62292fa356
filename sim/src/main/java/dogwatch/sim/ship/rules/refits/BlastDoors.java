package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Slams one room shut and keeps it so, which softens a hit on it and smothers a fire in it. */
final class BlastDoors implements RefitBehaviour {
    /** How much of a fire dies in a second. It is still growing meanwhile, but more slowly than this. */
    private static final double SMOTHERING = 0.07;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        Compartment room = requireNonNull(use.room());
        ship.note(NoteKind.PLAIN, "refit.blast_doors.used", ship.name(room));
        for (Person person : ship.state().interior().peopleIn(room)) {
            ship.note(NoteKind.BAD, "refit.blast_doors.trapped", person.name());
        }
        shut(ship, room);
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        Room room = ship.state().interior().room(requireNonNull(use.room()));
        ship.set(room.withFire(Math.max(0, room.fire() - SMOTHERING * ShipTime.STEP_SECONDS)));
        // A computer glitch opens doors without asking.
        shut(ship, room.id());
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.blast_doors.done", ship.name(requireNonNull(use.room())));
    }

    private static void shut(ShipTransaction ship, Compartment room) {
        room.doors().forEach(door -> ship.set(ship.state().interior().with(door, false)));
    }
}
