package dogwatch.sim.ship.power;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.RefusedException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * The engineering board.
 *
 * @param circuits in the order of {@link #CONSUMERS}
 * @param battery percent
 * @param presets in the order of {@link Preset}
 */
@RecordBuilder
public record Power(List<Circuit> circuits, double battery, Flow flow, List<List<Setting>> presets)
        implements PowerBuilder.With {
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
}
