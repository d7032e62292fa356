package dogwatch.sim.ship.director;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Person;

/** The captain's say over the ship's state of alert. */
public final class Captain {
    private static final long HELD_MILLIS = 60_000;

    private Captain() {}

    /** A posture from the scenario or the game master stands for a minute before the captain may lower it. */
    public static void holdPosture(Draft ship, Posture posture) {
        ship.setPosture(posture);
        ship.set(ship.state().pacing().withPostureHeldUntil(ship.now() + HELD_MILLIS));
    }

    static void setPosture(Draft ship) {
        ShipState state = ship.state();
        Posture called = calledFor(state);
        boolean held = state.now() < state.pacing().postureHeldUntil();
        if (!held || called.compareTo(state.posture()) > 0) {
            ship.setPosture(called);
        }
    }

    private static Posture calledFor(ShipState ship) {
        boolean grave = ship.troubles().stream()
                .anyMatch(trouble -> trouble.level() >= Incident.Severity.MAJOR.level()
                        || trouble.plan().type() == Incident.Type.RAIDER);
        if (grave
                || ship.deck().people().stream().anyMatch(Person::down)
                || !ship.sensors().warnings().isEmpty()) {
            return Posture.RED;
        }
        return ship.troubles().isEmpty() ? Posture.GREEN : Posture.YELLOW;
    }
}
