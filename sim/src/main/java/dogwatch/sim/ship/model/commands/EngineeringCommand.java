package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.Preset;

/** The controls of the engineering panel. */
public sealed interface EngineeringCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.ENGINEERING;
    }

    /** Sets a circuit's power, from 0 to 200 percent. */
    @StoredAs("set_power")
    record SetPower(SystemId system, int percent) implements EngineeringCommand {}

    /** Sets a circuit's coolant, to at most five of the ship's ten units. */
    @StoredAs("set_coolant")
    record SetCoolant(SystemId system, int units) implements EngineeringCommand {}

    /** Opens or closes a breaker. An open one cuts the circuit off, cools it fast and protects it from a flare. */
    @StoredAs("set_breaker")
    record SetBreaker(SystemId system, boolean open) implements EngineeringCommand {}

    /** Sets power and coolant from a preset, and leaves the breakers as they are. */
    @StoredAs("use_preset")
    record UsePreset(Preset preset) implements EngineeringCommand {}

    /** Stores the current power and coolant settings in the preset, for the rest of the watch. */
    @StoredAs("store_preset")
    record StorePreset(Preset preset) implements EngineeringCommand {}
}
