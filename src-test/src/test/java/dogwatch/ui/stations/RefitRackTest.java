package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.gamepad.PadWatcher;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.ship.Refitted;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.PadButton;
import dogwatch.styles.sound.Sounds;
import dogwatch.ui.FakePad;
import org.junit.jupiter.api.Test;

/** The refits' tiles, worked with real keys, the mouse and a gamepad. */
class RefitRackTest extends InstrumentTest {
    private void beginWith(Refit... refits) {
        Scenario leg = Refitted.scenario(
                "systems: [{id: 'shields', value: 60}], contacts: [{id: 'wreck', kind: 'derelict', range: 25, bearing: 20}]",
                refits);
        FxThread.run(() -> get(ScreenNavigator.class).offer(leg));
        click("start-watch");
    }

    @Test
    void keysAndClicksUseARefitOnWhatThePanelHasSelected() {
        beginWith(Refit.FABRICATOR, Refit.BYPASS, Refit.BLAST_DOORS);
        assertThat(words("refit-bypass")).contains("Standing by", "Engines: that circuit is not damaged", "F8");
        heard.take();
        work(KeyControl.REFIT_2);
        assertThat(heard.take()).contains(Sounds.ERROR);
        assertThat(ship().refits().uses()).isEmpty();

        work(KeyControl.RIGHT);
        step(1);
        assertThat(words("refit-bypass")).contains("Ready", "Shields: as new");
        work(KeyControl.REFIT_2, KeyControl.REFIT_2);
        assertThat(ship().refits().bypasses(SystemId.SHIELDS))
                .as("a double press does not stop it")
                .isTrue();
        assertThat(words("circuit-shields")).contains("Bypassed");
        step(Ticks.of(1));
        click("refit-bypass");
        assertThat(words("refit-bypass")).contains("Ready in 1:00");

        work(KeyControl.SENSORS);
        assertThat(FxThread.call(() -> stage.getScene().lookup("#refits").isManaged()))
                .isFalse();
        work(KeyControl.LIFE_SUPPORT);
        click("room-air_plant");
        click("refit-blast_doors");
        assertThat(ship().refits().locksDown(Compartment.AIR_PLANT)).isTrue();
        assertThat(words("room-air_plant")).contains("blast doors");
    }

    @Test
    void aGamepadMovesToARefitAndPressesIt() {
        FakePad pad = new FakePad();
        try (PadWatcher watcher = FxThread.call(() -> get(Gamepads.class)).watch(() -> pad)) {
            pad.plug(true);
            beginWith(Refit.THIRD_LOCK, Refit.DECOY);
            work(KeyControl.SENSORS);
            pad.tap(PadButton.SELECT, PadButton.A);
            settle();
            assertThat(ship().refits().running(Refit.DECOY)).isTrue();
            assertThat(ship().sensors().scan()).isNull();
            assertThat(visible("decoy")).isTrue();
            assertThat(words("scope-plate")).contains("of 3");
        }
    }

    @Slow
    @Test
    void fourRefitsFitAtEveryStationInEveryState() {
        beginWith(Refit.values());
        pass(4);
        for (Station station : Station.values()) {
            work(KeyControl.of(station));
            assertNoWordsAreCut("refits");
            KeyControl.REFITS.forEach(this::work);
            assertNoWordsAreCut("refits");
        }
        assertThat(ship().refits().uses()).hasSizeGreaterThan(8);
        pass(45);
        for (Station station : Station.values()) {
            work(KeyControl.of(station));
            assertNoWordsAreCut("refits");
        }
    }
}
