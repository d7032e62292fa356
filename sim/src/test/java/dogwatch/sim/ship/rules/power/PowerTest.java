package dogwatch.sim.ship.rules.power;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Preset;
import org.junit.jupiter.api.Test;

class PowerTest {
    private static final SystemId ENGINES = SystemId.ENGINES;

    private static ShipState overdriven(int coolant) {
        return doing(
                calm(),
                new EngineeringCommand.SetPower(SystemId.COMMS, 0),
                new EngineeringCommand.SetPower(ENGINES, 200),
                new EngineeringCommand.SetCoolant(ENGINES, coolant));
    }

    @Test
    void fullOverdriveOverheatsInThirtySecondsAndThenDoesDamage() {
        assertThat(after(overdriven(0), 29).power().circuit(ENGINES).overheated())
                .isFalse();
        assertThat(after(overdriven(0), 30).power().circuit(ENGINES).overheated())
                .isTrue();
        assertThat(Ships.health(after(overdriven(0), 30), ENGINES)).isEqualTo(100);
        assertThat(Ships.health(after(overdriven(0), 40), ENGINES)).isEqualTo(88);
    }

    @Test
    void leftOverheatedACircuitTripsAndSetsItsRoomAlight() {
        ShipState ship = after(overdriven(0), 46);
        assertThat(ship.power().circuit(ENGINES).setting().open()).isTrue();
        assertThat(ship.interior().room(Compartment.ENGINE_ROOM).burning()).isTrue();
    }

    @Test
    void coolantBuysTimeAndThereAreOnlyTenUnits() {
        assertThat(after(overdriven(5), 120).power().circuit(ENGINES).heat()).isBetween(50.0, 60.0);
        ShipState spent = doing(overdriven(5), new EngineeringCommand.SetCoolant(SystemId.SHIELDS, 5));
        assertThatThrownBy(() -> doing(spent, new EngineeringCommand.SetCoolant(SystemId.COMMS, 1)))
                .hasMessage("refused.coolant[10]");
    }

    @Test
    void theBatteryCoversAShortfallUntilItIsFlatAndThenAllBrownOut() {
        ShipState greedy = doing(
                calm(),
                new EngineeringCommand.SetPower(SystemId.SHIELDS, 140),
                new EngineeringCommand.SetPower(SystemId.COMMS, 160),
                new EngineeringCommand.SetCoolant(SystemId.COMMS, 5));
        assertThat(after(greedy, 20).power().battery()).isCloseTo(50, within(0.1));
        assertThat(after(greedy, 20).output(ENGINES)).isEqualTo(1);
        assertThat(after(greedy, 41).output(ENGINES)).isCloseTo(500.0 / 600, within(1e-6));
    }

    @Test
    void outputIsPowerTimesHealthAndTheGridLimitsTheTotal() {
        ShipState worn = doing(
                calm(), new GameMasterCommand.SetHealth(ENGINES, 50), new EngineeringCommand.SetPower(ENGINES, 150));
        assertThat(worn.output(ENGINES)).isEqualTo(0.75);
        assertThat(doing(worn, new GameMasterCommand.SetHealth(SystemId.POWER_GRID, 20))
                        .power()
                        .flow()
                        .used())
                .isEqualTo(300);
    }

    @Test
    void aPresetRestoresWhatWasStoredAndLeavesBreakersAlone() {
        ShipState ship = doing(
                overdriven(3),
                new EngineeringCommand.StorePreset(Preset.RUN),
                new EngineeringCommand.UsePreset(Preset.QUIET),
                new EngineeringCommand.SetBreaker(ENGINES, true),
                new EngineeringCommand.UsePreset(Preset.RUN));
        assertThat(ship.power().circuit(ENGINES).setting()).isEqualTo(new CircuitSetting(ENGINES, 200, 3, true));
        assertThat(ship.output(ENGINES)).isZero();
    }
}
