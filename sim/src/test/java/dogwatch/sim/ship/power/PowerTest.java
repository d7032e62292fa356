package dogwatch.sim.ship.power;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.master.MasterCommand;
import org.junit.jupiter.api.Test;

class PowerTest {
    private static final SystemId ENGINES = SystemId.ENGINES;

    private static ShipState overdriven(int coolant) {
        return doing(
                calm(),
                new PowerCommand.SetPower(SystemId.COMMS, 0),
                new PowerCommand.SetPower(ENGINES, 200),
                new PowerCommand.SetCoolant(ENGINES, coolant));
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
        assertThat(ship.deck().room(Compartment.ENGINE_ROOM).burning()).isTrue();
    }

    @Test
    void coolantBuysTimeAndThereAreOnlyTenUnits() {
        assertThat(after(overdriven(5), 120).power().circuit(ENGINES).heat()).isBetween(50.0, 60.0);
        ShipState spent = doing(overdriven(5), new PowerCommand.SetCoolant(SystemId.SHIELDS, 5));
        assertThatThrownBy(() -> doing(spent, new PowerCommand.SetCoolant(SystemId.COMMS, 1)))
                .hasMessage("refused.coolant");
    }

    @Test
    void theBatteryCoversAShortfallUntilItIsFlatAndThenAllBrownOut() {
        ShipState greedy = doing(
                calm(),
                new PowerCommand.SetPower(SystemId.SHIELDS, 140),
                new PowerCommand.SetPower(SystemId.COMMS, 160),
                new PowerCommand.SetCoolant(SystemId.COMMS, 5));
        assertThat(after(greedy, 20).power().battery()).isCloseTo(50, within(0.1));
        assertThat(after(greedy, 20).output(ENGINES)).isEqualTo(1);
        assertThat(after(greedy, 41).output(ENGINES)).isCloseTo(500.0 / 600, within(1e-6));
    }

    @Test
    void outputIsPowerTimesHealthAndTheGridLimitsTheTotal() {
        ShipState worn =
                doing(calm(), new MasterCommand.SetHealth(ENGINES, 50), new PowerCommand.SetPower(ENGINES, 150));
        assertThat(worn.output(ENGINES)).isEqualTo(0.75);
        assertThat(doing(worn, new MasterCommand.SetHealth(SystemId.POWER_GRID, 20))
                        .power()
                        .flow()
                        .used())
                .isEqualTo(300);
    }

    @Test
    void aPresetRestoresWhatWasStoredAndLeavesBreakersAlone() {
        ShipState ship = doing(
                overdriven(3),
                new PowerCommand.StorePreset(Preset.RUN),
                new PowerCommand.UsePreset(Preset.QUIET),
                new PowerCommand.SetBreaker(ENGINES, true),
                new PowerCommand.UsePreset(Preset.RUN));
        assertThat(ship.power().circuit(ENGINES).setting()).isEqualTo(new Setting(ENGINES, 200, 3, true));
        assertThat(ship.output(ENGINES)).isZero();
    }
}
