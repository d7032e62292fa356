package dogwatch.viewmodels.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.stations.kit.TestShip;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PredictedShipTest {
    private final TestShip rig = new TestShip();
    private final PredictedShip forecast =
            new PredictedShip(rig, ship -> ship.sensors().tuning());

    @BeforeEach
    void showTheShip() {
        forecast.show(rig.ship());
    }

    private int tuning() {
        return forecast.ship().sensors().tuning();
    }

    @Test
    void aControlStaysWhereItWasPutWhileTheShipCatchesUp() {
        Stream.of(60, 70, 60, 40).forEach(frequency -> forecast.send(new SensorsCommand.Tune(frequency)));
        forecast.show(rig.ship());

        while (!rig.underWay().isEmpty()) {
            assertThat(tuning()).isEqualTo(40);
            forecast.show(rig.deliverOne());
        }
        assertThat(tuning()).isEqualTo(40);
    }

    @Test
    void aControlPutBackWhereItWasDoesNotFlicker() {
        Stream.of(60, 50).forEach(frequency -> forecast.send(new SensorsCommand.Tune(frequency)));
        forecast.show(rig.ship());
        forecast.show(rig.deliverOne());
        assertThat(tuning()).isEqualTo(50);
    }

    @Test
    void onceTheShipAgreesItHasTheLastWord() {
        forecast.send(new SensorsCommand.Tune(60));
        forecast.show(rig.deliverAll());
        forecast.show(rig.obey(new SensorsCommand.Tune(10)));

        assertThat(tuning()).isEqualTo(10);
    }

    @Test
    void aLostCommandLapsesByEitherClock() {
        forecast.send(new SensorsCommand.Tune(60));
        assertThat(forecast.pass(0.5)).isFalse();
        assertThat(forecast.pass(0.6)).isTrue();
        assertThat(tuning()).isEqualTo(50);

        forecast.send(new SensorsCommand.Tune(70));
        forecast.show(rig.pass(2));
        assertThat(tuning()).isEqualTo(50);
    }

    @Test
    void whatChangesNothingIsNotSentButWhatWillBeRefusedIs() {
        assertThat(forecast.send(new SensorsCommand.Tune(50))).isEqualTo(ControlResult.UNCHANGED);
        assertThat(forecast.send(new SensorsCommand.Tune(101))).isEqualTo(ControlResult.REFUSED);

        assertThat(rig.underWay()).containsExactly(new SensorsCommand.Tune(101));
        assertThat(tuning()).isEqualTo(50);
    }
}
