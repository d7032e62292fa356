package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import org.junit.jupiter.api.Test;

class SensorsPanelTest extends InstrumentTest {
    private static final double SCAN_SECONDS = 3;

    /** Another player holds Engineering, so that no AI crew move the power, and warnings must be relayed. */
    private void beginWithDebrisAndAFreighter() {
        beginWatch("""
                {"version": 2, "name": "Traffic",
                 "incidents": [{"id": "rock", "type": "breach", "room": "quarters", "warning": 34}],
                 "contacts": [{"id": "hauler", "kind": "freighter", "range": 25, "bearing": 70}]}""");
        work(KeyControl.SENSORS);
        send(new CrewCommand.TakeStation("Mate", Station.ENGINEERING));
        pass(4);
    }

    private Contact contact(String id) {
        return ship().sensors().contact(id).orElseThrow();
    }

    @Test
    void theKeysWorkEveryControl() {
        beginWithDebrisAndAFreighter();
        assertThat(words("contact")).contains("K-11 Unknown", "closing");

        for (KeyControl move :
                List.of(KeyControl.UP, KeyControl.DOWN, KeyControl.SECOND_LEFT, KeyControl.SECOND_RIGHT)) {
            work(move);
            assertThat(words("contact")).contains("K-12");
            work(move);
        }
        work(KeyControl.ACTION);
        pass(SCAN_SECONDS);
        heard.take();
        work(KeyControl.PICK_3);
        assertThat(contact("rock").plot().reading()).isNull();
        assertThat(words("advice")).startsWith("Wrong: not Raider");
        assertThat(heard.take()).contains(Sounds.ERROR);
        assertNoWordsAreCut("sensors");

        work(KeyControl.ACTION);
        pass(SCAN_SECONDS);
        assertNoWordsAreCut("sensors");
        work(KeyControl.PICK_1);
        work(KeyControl.LOCK);
        assertThat(words("strike")).contains("Quarters", "0:24");

        work(KeyControl.RELAY);
        pass(5);
        assertThat(contact("rock").alarm()).isEqualTo(Contact.Alarm.RELAYED);
        assertNoWordsAreCut("sensors");

        work(KeyControl.LOCK, KeyControl.SENSOR_MODE, KeyControl.MORE, KeyControl.MORE, KeyControl.LESS);
        workFinely(KeyControl.MORE);
        assertThat(contact("rock").plot().locked()).isFalse();
        assertThat(ship().sensors().active()).isTrue();
        assertThat(ship().sensors().tuning()).isEqualTo(54);
    }

    @Test
    void theMouseWorksEveryControl() {
        beginWithDebrisAndAFreighter();

        click("contact-K-12");
        click("scan");
        pass(SCAN_SECONDS);
        click("kind-freighter");
        assertThat(contact("hauler").identified()).isTrue();
        assertThat(words("scope")).contains("K-12 Freighter");

        click("contact-K-11");
        click("scan");
        pass(SCAN_SECONDS);
        click("kind-debris");
        click("lock");
        click("relay");
        assertThat(contact("rock").alarm()).isEqualTo(Contact.Alarm.RELAYING);

        click("mode-active");
        assertThat(ship().sensors().active()).isTrue();
        assertNoWordsAreCut("sensors");
        click("mode-passive");
        assertThat(ship().sensors().active()).isFalse();

        moveInside("spectrum", 0.3, 0.5);
        hands.mouseDown();
        assertThat(ship().sensors().tuning()).isEqualTo(29);
        moveInside("spectrum", 1.05, 0.5);
        hands.mouseUp();
        assertThat(ship().sensors().tuning()).isEqualTo(Sensors.BAND);
    }

    @Test
    void aJammerIsFlaggedPointedAtAndTunedOut() {
        beginWatch("""
                {"version": 2, "name": "Static", "incidents": [{"id": "noise", "type": "jamming"}]}""");
        work(KeyControl.SENSORS);
        assertThat(visible("static")).isTrue();
        assertThat(words("scope-trouble")).startsWith("JAMMED");
        assertNoWordsAreCut("sensors");
        assertPointsAt("sensors", new Condition.Tuned("noise"), "spectrum");
        assertPointsAt("sensors", new Condition.Sensing(true), "sensor-mode");

        click("carrier-jammer");
        assertThat(ship().sensors().jammed()).isFalse();
        assertThat(visible("static")).isFalse();
        assertThat(words("reception")).startsWith("Jammer blocked");

        send(new GameMasterCommand.SetOnline(SystemId.SENSORS, false));
        assertThat(words("scope-trouble")).startsWith("SENSORS DOWN");
        assertNoWordsAreCut("sensors");
    }
}
