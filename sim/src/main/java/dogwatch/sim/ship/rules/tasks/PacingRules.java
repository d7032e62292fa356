package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.ShipTransaction;

/** How the ship's other rules affect the director's pace, and the difficulty that the pace has reached. */
public final class PacingRules {
    /** After an incident, the director starts nothing for this long. */
    public static final long CALM_MILLIS = 20_000;

    /** Steps of difficulty, or of severity, for each whole point of intensity. */
    private static final double LEVELS_PER_INTENSITY = 2;

    private static final long EASE_MILLIS = 40_000;

    private PacingRules() {}

    public static void grantCalm(ShipTransaction ship) {
        ship.set(ship.state().pacing().withCalmUntil(ship.now() + CALM_MILLIS));
    }

    public static void easeOff(ShipTransaction ship) {
        Pacing pacing = ship.state().pacing();
        ship.set(pacing.withNextCrisisAt(Math.max(pacing.nextCrisisAt(), ship.now()) + EASE_MILLIS));
    }

    /** Returns the difficulty for a new game. It rises one step for each 0.5 that the intensity has risen. */
    public static int difficulty(ShipState ship) {
        DirectorPlan plan = ship.director();
        if (plan == null) {
            return DirectorPlan.USUAL_DIFFICULTY;
        }
        return Difficulty.nearest(
                plan.difficulty() + (int) (LEVELS_PER_INTENSITY * (plan.intensityAt(ship.now()) - plan.intensity())));
    }

    /** Draws the severity of a new incident. It rises one step for each 0.5 of the director's intensity. */
    public static Incident.Severity severity(ShipState ship, Rng rng) {
        DirectorPlan plan = ship.director();
        double intensity = plan == null ? 0 : plan.intensityAt(ship.now());
        return Incident.Severity.MINOR.shifted((int) (LEVELS_PER_INTENSITY * intensity + rng.nextDouble()));
    }

    /** Whether harmless contacts may be put on the scope besides the story's own. */
    public static boolean mayAddContacts(ShipState ship) {
        DirectorPlan plan = ship.director();
        return plan == null || plan.contacts();
    }
}
