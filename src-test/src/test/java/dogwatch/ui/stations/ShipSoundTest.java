package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Channel;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.text.Texts;
import dogwatch.ui.BeaconConsoleTest;
import dogwatch.viewmodels.watch.ShipAlarm;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ShipSoundTest extends BeaconConsoleTest {
    private void master(GameMasterCommand command) {
        get(ShipHost.class).send(command).join();
        settle();
    }

    @Test
    void theHumFollowsTheShipAndStopsWithIt() {
        assertThat(heard.hum()).isEqualTo(Drone.SILENT);
        beginWatch("{name: 'Calm'}");
        pass(1);
        Drone well = heard.hum();
        assertThat(well.toneGain()).isPositive();

        master(new GameMasterCommand.SetHealth(SystemId.REACTOR, 20));
        pass(1);
        assertThat(beat(heard.hum())).isGreaterThan(beat(well) + 2);
        tap(KeyControl.BACK);
        assertThat(heard.hum()).isEqualTo(Drone.SILENT);
        tap(KeyControl.BACK);
        assertThat(heard.hum().toneGain()).isPositive();
        tap(KeyControl.BACK);
        click("leave-watch");
        assertThat(heard.hum()).isEqualTo(Drone.SILENT);
    }

    private static double beat(Drone hum) {
        return hum.secondHertz() - 2 * hum.firstHertz();
    }

    @Slow
    @Test
    void everyAlertOfAHardWatchIsCaptionedAsItSounds() {
        FxThread.run(() -> get(ScreenNavigator.class).offer(ScenarioReader.shipped("the-gauntlet", games().types())));
        click("start-watch");
        skipBriefing();
        Texts texts = look.texts().withBundleOf(ShipAlarm.class);
        Set<String> captions = new TreeSet<>();
        while (ship().running() && ship().now() < ShipTime.millis(240)) {
            heard.take();
            pass(3);
            List<Sound> alerts = heard.take().stream()
                    .filter(sound -> sound.channel() == Channel.ALERTS)
                    .toList();
            if (!alerts.isEmpty()) {
                String caption = words("sound-caption");
                assertThat(ShipAlarm.values())
                        .filteredOn(cue -> cue.sound().equals(alerts.get(alerts.size() - 1)))
                        .extracting(cue -> texts.name("cue", cue))
                        .contains(caption);
                captions.add(caption);
            }
        }
        assertThat(captions).hasSizeGreaterThanOrEqualTo(4);
        assertThat(ShipAlarm.values())
                .allSatisfy(cue -> assertThat(texts.find("cue." + Keys.of(cue))).isPresent());
    }

    @Test
    void overAGameAnAlertSoundsOnceAndItsCaptionIsOnTheStrip() {
        playLamp();
        heard.take();
        master(new GameMasterCommand.SetPosture(Posture.GREEN));
        assertThat(heard.take()).containsExactly(ShipAlarm.ALL_CLEAR.sound());
        assertThat(words("overlay")).contains("All clear");
    }
}
