package dogwatch.sim.ship.rules.power;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;
import java.util.function.UnaryOperator;

/** Carries out the commands of the Engineering panel. */
public final class EngineeringControls {

    private EngineeringControls() {}

    @Exhaustive(EngineeringCommand.class)
    public static void apply(ShipTransaction ship, EngineeringCommand given) {
        if (given instanceof EngineeringCommand.SetPower command) {
            setPower(ship, command);
        } else if (given instanceof EngineeringCommand.SetCoolant command) {
            setCoolant(ship, command);
        } else if (given instanceof EngineeringCommand.SetBreaker command) {
            change(ship, command.system(), setting -> setting.withOpen(command.open()));
        } else if (given instanceof EngineeringCommand.UsePreset command) {
            usePreset(ship, command);
        } else if (given instanceof EngineeringCommand.StorePreset command) {
            storePreset(ship, command);
        }
    }

    private static void setPower(ShipTransaction ship, EngineeringCommand.SetPower command) {
        RefusedException.unlessWithin(Message.of("range.power"), command.percent(), 0, CircuitSetting.MOST_POWER);
        change(ship, command.system(), setting -> setting.withPower(command.percent()));
    }

    private static void setCoolant(ShipTransaction ship, EngineeringCommand.SetCoolant command) {
        RefusedException.unlessWithin(Message.of("range.coolant"), command.units(), 0, CircuitSetting.MOST_COOLANT);
        change(ship, command.system(), setting -> setting.withCoolant(command.units()));
        if (ship.state().power().freeCoolant() < 0) {
            throw ship.refusal("refused.coolant", ship.state().power().coolantUnits());
        }
    }

    private static void usePreset(ShipTransaction ship, EngineeringCommand.UsePreset command) {
        for (CircuitSetting stored : ship.state().power().preset(command.preset())) {
            change(ship, stored.system(), setting -> stored.withOpen(setting.open()));
        }
        ship.set(ship.state().power().withinItsCoolant());
    }

    private static void storePreset(ShipTransaction ship, EngineeringCommand.StorePreset command) {
        Power power = ship.state().power();
        List<CircuitSetting> settings = power.settings().stream()
                .map(setting -> setting.withOpen(false))
                .toList();
        ship.set(power.withPresets(Lists.replacing(
                power.presets(),
                old -> old.preset() == command.preset(),
                new Power.StoredPreset(command.preset(), settings))));
    }

    private static void change(ShipTransaction ship, SystemId system, UnaryOperator<CircuitSetting> how) {
        Power power = ship.state().power();
        ship.set(power.with(how.apply(power.circuit(system).setting())));
    }
}
