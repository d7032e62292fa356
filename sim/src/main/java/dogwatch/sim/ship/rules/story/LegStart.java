package dogwatch.sim.ship.rules.story;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Gas;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Puts a campaign's ship into the state in which its last leg left it. */
public final class LegStart {
    private LegStart() {}

    public static void apply(ShipTransaction ship) {
        LegPlan leg = ship.scenario().script().leg();
        if (leg == null) {
            return;
        }
        ShipState state = ship.state();
        ship.set(state.course().withLane(leg.lane()));
        ship.set(state.story().withFlags(leg.flags()));
        ship.set(state.pacing().withUsed(leg.used()));
        ship.set(state.sensors().withAttention(leg.attention()));
        ship.set(state.power().withCoolantUnits(Power.COOLANT_UNITS - leg.isolatedCoolant()));
        Interior interior = state.interior().withAbandoned(leg.abandoned());
        for (LegPlan.Injury injury : leg.injuries()) {
            interior = interior.with(
                    interior.person(injury.name()).withHealth(injury.health()).withDown(injury.down()));
        }
        for (Compartment room : leg.abandoned()) {
            interior = leftOpenToSpace(interior, room);
        }
        ship.set(interior);
    }

    private static Interior leftOpenToSpace(Interior before, Compartment room) {
        Interior interior = before.with(before.room(room).withGas(Gas.fresh(0)).withHole(1));
        for (Door door : room.doors()) {
            interior = interior.with(door, false);
        }
        for (Person person : before.peopleIn(room)) {
            interior = interior.with(person.withRoom(Compartment.CORRIDOR).withGoal(Compartment.CORRIDOR));
        }
        return interior;
    }
}
