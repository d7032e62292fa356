package dogwatch.sim.ship.power;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.RefusedException;
import java.util.List;
import java.util.stream.Stream;

/**
 * The engineering board.
 *
 * @param circuits in the order of {@link #CONSUMERS}
 * @param battery percent
 * @param presets in the order of {@link Preset}
 */
public record Power(List<Circuit> circuits, double battery, Flow flow, List<List<Setting>> presets) {
    public static final List<SystemId> CONSUMERS =
            List.of(SystemId.ENGINES, SystemId.SHIELDS, SystemId.SENSORS, SystemId.COMMS, SystemId.LIFE_SUPPORT);
    public static final int COOLANT_UNITS = 10;

    public Power {
        circuits = List.copyOf(circuits);
        presets = List.copyOf(presets);
    }

    public static Power cruising(double battery) {
        return new Power(
                Preset.CRUISE.asBuilt().stream()
                        .map(setting -> new Circuit(setting, setting.power(), Heat.resting(setting.power()), 0))
                        .toList(),
                battery,
                Flow.NONE,
                Stream.of(Preset.values()).map(Preset::asBuilt).toList());
    }

    public Circuit circuit(SystemId system) {
        int index = CONSUMERS.indexOf(system);
        if (index < 0) {
            throw new RefusedException(RefusedException.Reason.VALUE, system.title() + " has no circuit of its own.");
        }
        return circuits.get(index);
    }

    public List<Setting> settings() {
        return circuits.stream().map(Circuit::setting).toList();
    }

    public int freeCoolant() {
        return COOLANT_UNITS - settings().stream().mapToInt(Setting::coolant).sum();
    }

    public List<Setting> preset(Preset preset) {
        return presets.get(Keys.position(preset));
    }

    /** Whether the board stands as the preset has it. Breakers are no part of a preset. */
    public boolean matches(Preset preset) {
        return settings().stream()
                .map(setting -> setting.withOpen(false))
                .toList()
                .equals(preset(preset));
    }

    public Power with(Circuit next) {
        return withCircuits(circuits.stream()
                .map(circuit -> circuit.system() == next.system() ? next : circuit)
                .toList());
    }

    public Power with(Setting next) {
        return with(circuit(next.system()).withSetting(next));
    }

    public Power withCircuits(List<Circuit> next) {
        return new Power(next, battery, flow, presets);
    }

    public Power withBattery(double next) {
        return new Power(circuits, next, flow, presets);
    }

    public Power withFlow(Flow next) {
        return new Power(circuits, battery, next, presets);
    }

    public Power withPresets(List<List<Setting>> next) {
        return new Power(circuits, battery, flow, next);
    }
}
