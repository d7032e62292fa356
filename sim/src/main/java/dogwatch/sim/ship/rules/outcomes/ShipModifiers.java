package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import java.util.ArrayList;
import java.util.List;

/** How the ship's state makes a task's game harder. */
public final class ShipModifiers {
    private static final double RED_ALERT_STRESS = 0.5;
    private static final double LOW_MORALE_STRESS = 0.25;
    private static final double WEAK_BELOW = 50;
    private static final double GLITCH_FELT_ABOVE = 0.3;

    private ShipModifiers() {}

    public static List<Modifier> of(ShipState ship, TaskPlan task) {
        List<Modifier> modifiers = new ArrayList<>();
        if (ship.posture() == Posture.RED) {
            modifiers.add(new Modifier(ModifierType.STRESS, RED_ALERT_STRESS, Message.of("modifier.cause.red_alert")));
        } else if (ship.supplies().morale() < Supplies.LOW_MORALE) {
            modifiers.add(new Modifier(ModifierType.STRESS, LOW_MORALE_STRESS, Message.of("modifier.cause.morale")));
        }
        double power = ship.system(SystemId.POWER_GRID).value();
        if (power < WEAK_BELOW) {
            modifiers.add(
                    new Modifier(ModifierType.LOW_POWER, weakness(power), Message.of("modifier.cause.low_power")));
        }
        if (ship.glitchIntensity() > GLITCH_FELT_ABOVE) {
            modifiers.add(
                    new Modifier(ModifierType.GLITCH, ship.glitchIntensity(), Message.of("modifier.cause.glitch")));
        }
        for (RepairGame.Weakness weakness : weaknessesOf(ship, task)) {
            SystemState system = ship.system(weakness.system());
            if (system.value() < WEAK_BELOW) {
                Message cause = Message.of(
                        "modifier.cause.damage", Message.name("system", system.id()), Math.round(system.value()));
                modifiers.add(new Modifier(weakness.modifier(), weakness(system.value()), cause));
            }
        }
        for (Incident incident : ship.incidentsInForce()) {
            if (incident.type() == Incident.Type.JAMMING) {
                modifiers.add(
                        new Modifier(ModifierType.JAMMING, incident.severity().intensity(), incident.name()));
            } else if (incident.type() == Incident.Type.CONTAMINATION) {
                modifiers.add(
                        new Modifier(ModifierType.DAMAGE, incident.severity().intensity(), incident.name()));
            }
        }
        return Modifier.strongest(modifiers);
    }

    /** Returns the modifiers with a share of the stress taken off. */
    static List<Modifier> relieved(List<Modifier> modifiers, double share) {
        return modifiers.stream()
                .map(modifier -> share > 0 && modifier.type() == ModifierType.STRESS
                        ? new Modifier(
                                ModifierType.STRESS,
                                modifier.intensity() * (1 - share),
                                Message.of("modifier.cause.eased", modifier.cause(), Math.round(share * Gauge.FULL)))
                        : modifier)
                .toList();
    }

    /**
     * Returns the systems whose damage the task's game feels. Unless the game names some, that is the task's own system.
     * The grid is then left out, as it already counts as low power.
     */
    private static List<RepairGame.Weakness> weaknessesOf(ShipState ship, TaskPlan task) {
        for (RepairGame game : ship.repairGames()) {
            if (game.type().equals(task.minigameId()) && !game.weaknesses().isEmpty()) {
                return game.weaknesses();
            }
        }
        SystemId own = task.system();
        return own == null || own == SystemId.POWER_GRID
                ? List.of()
                : List.of(new RepairGame.Weakness(own, ModifierType.DAMAGE));
    }

    private static double weakness(double health) {
        return 1 - health / WEAK_BELOW;
    }
}
