package dogwatch.stations.engineering;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.stations.kit.TestShip;
import dogwatch.viewmodels.kit.ControlResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineeringModelTest {
    private final TestShip rig = new TestShip();
    private final EngineeringModel model = new EngineeringModel(rig);

    @BeforeEach
    void showTheShip() {
        model.show(rig.ship());
    }

    private CircuitSetting delivered(SystemId system) {
        return rig.deliverAll().power().circuit(system).setting();
    }

    @Test
    void quickPressesAddUpAndStopAtTheEnd() {
        for (int press = 0; press < 10; press++) {
            assertThat(model.nudgePower(SystemId.ENGINES, 1, false)).isEqualTo(ControlResult.DONE);
            model.show(rig.ship());
        }

        assertThat(model.nudgePower(SystemId.ENGINES, 1, false)).isEqualTo(ControlResult.UNCHANGED);
        assertThat(delivered(SystemId.ENGINES).power()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 110", "1, -1, 100", "-1, 1, 100", "-1, -1, 90"})
    void aWholeStepAfterAFineOneLandsOnTheNextDetent(int fine, int whole, int percent) {
        model.nudgePower(SystemId.ENGINES, fine, true);
        model.nudgePower(SystemId.ENGINES, whole, false);

        assertThat(delivered(SystemId.ENGINES).power()).isEqualTo(percent);
    }

    @ParameterizedTest
    @CsvSource({"0.74, 150", "-0.3, 0", "1.4, 200"})
    void aDragSnapsToADetentOnTheFader(double share, int percent) {
        model.slidePower(SystemId.COMMS, share);

        assertThat(delivered(SystemId.COMMS).power()).isEqualTo(percent);
    }

    @Test
    void aDropFillsAsFarAsTheCoolantGoesAndTheLastOneEmpties() {
        model.pickDrop(SystemId.ENGINES, 5);
        model.pickDrop(SystemId.SHIELDS, 4);
        model.pickDrop(SystemId.SHIELDS, 4);
        model.pickDrop(SystemId.COMMS, 5);

        assertThat(rig.deliverAll().power().settings())
                .extracting(CircuitSetting::coolant)
                .containsExactly(5, 3, 0, 2, 0);
        assertThat(model.nudgeCoolant(SystemId.SENSORS, 1)).isEqualTo(ControlResult.REFUSED);
        assertThat(model.setting(SystemId.SENSORS).coolant()).isZero();
    }

    @Test
    void theStoreKeyStoresOnceAndThenPresetsAreUsedAgain() {
        model.slidePower(SystemId.ENGINES, 0.2);
        model.toggleStoring();
        model.pick(Preset.RUN, false);
        model.pick(Preset.BRACE, false);

        Power power = rig.deliverAll().power();
        assertThat(power.preset(Preset.RUN).get(0).power()).isEqualTo(40);
        assertThat(power.circuit(SystemId.SHIELDS).setting().power()).isEqualTo(170);
    }

    @Test
    void theSelectionGoesRound() {
        model.moveSelection(-1);
        assertThat(model.selected()).isEqualTo(SystemId.LIFE_SUPPORT);
        model.moveSelection(1);
        assertThat(model.selected()).isEqualTo(SystemId.ENGINES);
    }
}
