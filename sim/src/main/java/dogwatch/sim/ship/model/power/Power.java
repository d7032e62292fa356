package dogwatch.sim.ship.model.power;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.contract.SystemId;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The state of the ship's power: its circuits, battery and presets.
 *
 * @param circuits in the order of {@link #CONSUMERS}
 * @param battery the charge in percent
 * @param coolantUnits how many units of coolant can be used, which is fewer while a line is isolated
 */
@RecordBuilder
public record Power(
        List<Circuit> circuits,
        @SkippedByUndo double battery,
        PowerFlow flow,
        List<StoredPreset> presets,
        int coolantUnits)
        implements PowerBuilder.With {
    public static final List<SystemId> CONSUMERS =
            List.of(SystemId.ENGINES, SystemId.SHIELDS, SystemId.SENSORS, SystemId.COMMS, SystemId.LIFE_SUPPORT);
    public static final int COOLANT_UNITS = 10;

    /** The settings currently stored in one preset. */
    public record StoredPreset(Preset preset, List<CircuitSetting> settings) {
        public StoredPreset {
            settings = List.copyOf(settings);
        }
    }

    public Power {
        circuits = List.copyOf(circuits);
        presets = List.copyOf(presets);
    }

    public static Power cruising(double battery) {
        return new Power(
                Preset.CRUISE.asBuilt().stream()
                        .map(setting -> new Circuit(setting, setting.power(), Circuit.restingHeat(setting.power()), 0))
                        .toList(),
                battery,
                PowerFlow.NONE,
                Stream.of(Preset.values())
                        .map(preset -> new StoredPreset(preset, preset.asBuilt()))
                        .toList(),
                COOLANT_UNITS);
    }

    public Circuit circuit(SystemId system) {
        int index = CONSUMERS.indexOf(system);
        if (index < 0) {
            throw new RefusedException(
                    RefusedException.Reason.VALUE, Message.of("refused.no_circuit", Message.name("system", system)));
        }
        return circuits.get(index);
    }

    public List<CircuitSetting> settings() {
        return circuits.stream().map(Circuit::setting).toList();
    }

    public int freeCoolant() {
        return coolantUnits
                - settings().stream().mapToInt(CircuitSetting::coolant).sum();
    }

    public List<CircuitSetting> preset(Preset preset) {
        return Lists.find(presets, stored -> stored.preset() == preset).settings();
    }

    /** Whether the current power and coolant settings match the preset. Breakers are not part of a preset. */
    public boolean matches(Preset preset) {
        return settings().stream()
                .map(setting -> setting.withOpen(false))
                .toList()
                .equals(preset(preset));
    }

    /** Returns this power with coolant taken off the circuits that have most, until no more is in use than there is. */
    public Power withinItsCoolant() {
        Power next = this;
        while (next.freeCoolant() < 0) {
            CircuitSetting most = Collections.max(next.settings(), Comparator.comparingInt(CircuitSetting::coolant));
            next = next.with(most.withCoolant(most.coolant() - 1));
        }
        return next;
    }

    public Power with(Circuit next) {
        return withCircuits(circuits.stream()
                .map(circuit -> circuit.system() == next.system() ? next : circuit)
                .toList());
    }

    public Power with(CircuitSetting next) {
        return with(circuit(next.system()).withSetting(next));
    }
}
