package dogwatch.sim.ship.power;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.PanelCommand;
import dogwatch.sim.ship.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The controls of the engineering board. */
public sealed interface PowerCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.ENGINEERING;
    }

    /** From 0 to 200 percent. */
    @StoredAs("set_power")
    record SetPower(SystemId system, int percent) implements PowerCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("Power", percent, 0, Setting.MOST_POWER);
            change(ship, system, setting -> setting.withPower(percent));
        }
    }

    /** Up to five units, out of the ten that the ship has. */
    @StoredAs("set_coolant")
    record SetCoolant(SystemId system, int units) implements PowerCommand {
        @Override
        public void applyTo(Draft ship) {
            RefusedException.unlessWithin("Coolant", units, 0, Setting.MOST_COOLANT);
            change(ship, system, setting -> setting.withCoolant(units));
            if (ship.state().power().freeCoolant() < 0) {
                throw ship.refusal("refused.coolant");
            }
        }
    }

    /** An open breaker cuts the circuit off, cools it fast and hides it from a flare. */
    @StoredAs("set_breaker")
    record SetBreaker(SystemId system, boolean open) implements PowerCommand {
        @Override
        public void applyTo(Draft ship) {
            change(ship, system, setting -> setting.withOpen(open));
        }
    }

    /** Sets power and coolant, and leaves the breakers as they are. */
    @StoredAs("use_preset")
    record UsePreset(Preset preset) implements PowerCommand {
        @Override
        public void applyTo(Draft ship) {
            for (Setting stored : ship.state().power().preset(preset)) {
                change(ship, stored.system(), setting -> stored.withOpen(setting.open()));
            }
        }
    }

    /** Keeps the board's power and coolant under the preset, for the rest of the watch. */
    @StoredAs("store_preset")
    record StorePreset(Preset preset) implements PowerCommand {
        @Override
        public void applyTo(Draft ship) {
            Power power = ship.state().power();
            List<List<Setting>> presets = new ArrayList<>(power.presets());
            presets.set(
                    Keys.position(preset),
                    power.settings().stream()
                            .map(setting -> setting.withOpen(false))
                            .toList());
            ship.set(power.withPresets(presets));
        }
    }

    private static void change(Draft ship, SystemId system, UnaryOperator<Setting> how) {
        Power power = ship.state().power();
        ship.set(power.with(how.apply(power.circuit(system).setting())));
    }
}
