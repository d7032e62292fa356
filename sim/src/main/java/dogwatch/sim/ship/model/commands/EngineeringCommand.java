package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.Preset;

/** The controls of the engineering board. */
public sealed interface EngineeringCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.ENGINEERING;
    }

    /** From 0 to 200 percent. */
    @StoredAs("set_power")
    record SetPower(SystemId system, int percent) implements EngineeringCommand {}

    /** Up to five units, out of the ten that the ship has. */
    @StoredAs("set_coolant")
    record SetCoolant(SystemId system, int units) implements EngineeringCommand {}

    /** An open breaker cuts the circuit off, cools it fast and hides it from a flare. */
    @StoredAs("set_breaker")
    record SetBreaker(SystemId system, boolean open) implements EngineeringCommand {}

    /** Sets power and coolant, and leaves the breakers as they are. */
    @StoredAs("use_preset")
    record UsePreset(Preset preset) implements EngineeringCommand {}

    /** Keeps the board's power and coolant under the preset, for the rest of the watch. */
    @StoredAs("store_preset")
    record StorePreset(Preset preset) implements EngineeringCommand {}
}
