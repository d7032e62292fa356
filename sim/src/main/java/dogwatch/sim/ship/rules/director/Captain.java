package dogwatch.sim.ship.rules.director;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.ShipTransaction;

/** The captain's control of the ship's alert posture. */
public final class Captain {
    private static final long HELD_MILLIS = 60_000;

    private Captain() {}

    /** Sets a posture for the scenario or the game master. The captain may not lower it for a minute. */
    public static void holdPosture(ShipTransaction ship, Posture posture) {
        ship.setPosture(posture);
        ship.set(ship.state().pacing().withPostureHeldUntil(ship.now() + HELD_MILLIS));
    }

    static void setPosture(ShipTransaction ship) {
        ShipState state = ship.state();
        Posture called = calledFor(state);
        boolean held = state.now() < state.pacing().postureHeldUntil();
        if (!held || called.compareTo(state.posture()) > 0) {
            ship.setPosture(called);
        }
    }

    private static Posture calledFor(ShipState ship) {
        boolean grave = ship.activeIncidents().stream()
                .anyMatch(incident -> incident.level() >= Incident.Severity.MAJOR.level()
                        || incident.plan().type() == Incident.Type.RAIDER);
        if (grave
                || ship.interior().people().stream().anyMatch(Person::down)
                || !ship.sensors().warnings().isEmpty()) {
            return Posture.RED;
        }
        return ship.activeIncidents().isEmpty() ? Posture.GREEN : Posture.YELLOW;
    }
}
