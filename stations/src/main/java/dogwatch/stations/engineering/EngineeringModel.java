package dogwatch.stations.engineering;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.viewmodels.kit.ControlResult;
import dogwatch.viewmodels.kit.PredictedShip;
import java.util.List;
import java.util.function.Consumer;

/** The engineering panel's model: it holds the selection, and turns the player's actions into commands. */
final class EngineeringModel {
    private final PredictedShip predictedShip;
    private SystemId selected = Power.CONSUMERS.get(0);
    private boolean storing;

    EngineeringModel(Consumer<ShipCommand> send) {
        predictedShip = new PredictedShip(
                send, ship -> List.of(ship.power().settings(), ship.power().presets()));
    }

    void show(ShipState ship) {
        predictedShip.show(ship);
    }

    /** Advances time, and returns whether the panel must be redrawn. */
    boolean pass(double seconds) {
        return predictedShip.pass(seconds);
    }

    /** Returns the ship with the player's pending commands already applied. */
    ShipState ship() {
        return predictedShip.ship();
    }

    CircuitSetting setting(SystemId system) {
        return ship().power().circuit(system).setting();
    }

    SystemId selected() {
        return selected;
    }

    void select(SystemId system) {
        selected = system;
    }

    /** Selects the next or previous circuit, wrapping round at the ends. */
    void moveSelection(int direction) {
        selected = Power.CONSUMERS.get(
                Math.floorMod(Power.CONSUMERS.indexOf(selected) + direction, Power.CONSUMERS.size()));
    }

    /** Sets the power to the detent nearest to a position on the fader, given from 0 to 1. */
    ControlResult slidePower(SystemId system, double share) {
        return setPower(
                system,
                (int) Math.round(share * CircuitSetting.MOST_POWER / CircuitSetting.POWER_STEP)
                        * CircuitSetting.POWER_STEP);
    }

    /** Moves the power to the next detent, or by one percent if {@code fine} is set. */
    ControlResult nudgePower(SystemId system, int direction, boolean fine) {
        int step = fine ? 1 : CircuitSetting.POWER_STEP;
        int detent = direction * Math.floorDiv(direction * setting(system).power(), step);
        return setPower(system, (detent + direction) * step);
    }

    ControlResult nudgeCoolant(SystemId system, int direction) {
        return setCoolant(system, setting(system).coolant() + direction);
    }

    /** Fills coolant up to a drop (counted from 1), as far as supply allows. Picking the last full drop empties it. */
    ControlResult pickDrop(SystemId system, int drop) {
        int held = setting(system).coolant();
        int free = ship().power().freeCoolant();
        if (drop == held) {
            return setCoolant(system, drop - 1);
        }
        return setCoolant(system, free > 0 ? Math.min(drop, held + free) : drop);
    }

    ControlResult throwBreaker(SystemId system) {
        return predictedShip.send(
                new EngineeringCommand.SetBreaker(system, !setting(system).open()));
    }

    /** Returns whether picking a preset will overwrite it with the current settings. */
    boolean storing() {
        return storing;
    }

    void toggleStoring() {
        storing = !storing;
    }

    ControlResult pick(Preset preset, boolean store) {
        boolean stores = store || storing;
        storing = false;
        return predictedShip.send(
                stores ? new EngineeringCommand.StorePreset(preset) : new EngineeringCommand.UsePreset(preset));
    }

    private ControlResult setPower(SystemId system, int percent) {
        return predictedShip.send(
                new EngineeringCommand.SetPower(system, (int) Numbers.clamp(percent, 0, CircuitSetting.MOST_POWER)));
    }

    private ControlResult setCoolant(SystemId system, int units) {
        return predictedShip.send(
                new EngineeringCommand.SetCoolant(system, (int) Numbers.clamp(units, 0, CircuitSetting.MOST_COOLANT)));
    }
}
