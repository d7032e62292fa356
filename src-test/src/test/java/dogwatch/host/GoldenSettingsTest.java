package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.SettingsText;
import dogwatch.styles.Colours;
import dogwatch.styles.Placement;
import dogwatch.styles.Preferences;
import dogwatch.styles.files.Resources;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A settings file that a release has read must mean the same for ever. It is never rewritten. */
class GoldenSettingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"settings-v1.json", "settings-v2-turkish.json"})
    void versionOneAndAFileFromATurkishMachineKeepEveryChoice(String name) {
        Preferences read = SettingsText.read(Resources.read(getClass(), "/golden/" + name), "golden");
        assertThat(read.placement()).isEqualTo(new Placement(Placement.Mode.MAXIMISED, 2, 1400, 800));
        assertThat(List.of(read.uiScale(), read.gameSpeed(), read.soundDelay())).containsExactly(125, 80, 0);
        assertThat(read.colours()).isEqualTo(Colours.RED_GREEN);
        assertThat(List.of(read.reducedMotion(), read.clickInsteadOfHold())).containsOnly(true);
        assertThat(SettingsText.write(read)).contains("azerty", "vent", "\"hum\" : 20", "\"on\" : false");
    }

    @Test
    void versionTwoKeepsEveryChoice() {
        Preferences read = SettingsText.read(Resources.read(getClass(), "/golden/settings-v2.json"), "golden");
        assertThat(read.placement()).isEqualTo(new Placement(Placement.Mode.FULL_SCREEN, 2, 1600, 900));
        assertThat(List.of(read.uiScale(), read.gameSpeed(), read.soundDelay())).containsExactly(150, 70, 40);
        assertThat(read.colours()).isEqualTo(Colours.RED_GREEN);
        assertThat(read.reducedMotion()).isTrue();
        assertThat(SettingsText.write(read)).contains("azerty", "vent", "pad_lt_r3");
    }
}
