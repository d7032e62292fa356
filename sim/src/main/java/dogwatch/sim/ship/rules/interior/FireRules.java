package dogwatch.sim.ship.rules.interior;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;

/** How flames grow, use oxygen and die. A fire's damage and spread are handled by its incident. */
public final class FireRules {
    /** How much of a fire one charge of foam puts out. */
    public static final double FOAM = 0.6;

    private static final double DT = ShipTime.STEP_SECONDS;
    private static final double GROWTH = 0.014;
    private static final double STARVING = 0.3;

    /** The partial pressure of oxygen, in kilopascals, below which a fire dies down. */
    private static final double DIES_BELOW = 9;

    private static final double OXYGEN_EATEN = 14;
    private static final double DEGREES_A_SECOND = 5;

    private FireRules() {}

    public static void step(ShipTransaction ship) {
        for (Room room : ship.state().interior().rooms()) {
            if (room.burning()) {
                double change = room.oxygenPressure() < DIES_BELOW ? -STARVING : GROWTH;
                ship.set(room.withFire(Numbers.clamp(room.fire() + change * DT, 0, 1))
                        .withGas(room.gas().burnt(OXYGEN_EATEN * room.fire() * DT))
                        .withTemperature(room.temperature() + DEGREES_A_SECOND * room.fire() * DT));
            }
        }
    }
}
