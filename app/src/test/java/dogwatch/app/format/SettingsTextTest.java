package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.styles.Colours;
import dogwatch.styles.Placement;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.input.PadButton;
import dogwatch.styles.sound.Volumes;
import java.text.Normalizer;
import javafx.scene.input.KeyCode;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTextTest {
    /** As the first release to have the file wrote it. Every later one must read it so. */
    private static final String VERSION_1 = """
            {"version": 1, "window": {"mode": "full_screen", "monitor": 2, "width": 1200, "height": 700},
             "ui_scale": 150, "palette": "red_green", "reduced_motion": true,
             "sound": {"on": false, "master": 80, "controls": 70, "alerts": 60, "hum": 0},
             "click_instead_of_hold": true, "game_speed": 70, "key_preset": "azerty",
             "bindings": [{"control": "vent", "key": "ù", "second_key": "numpad0", "button": "pad_lt_r3"}]}
            """;

    private static final Preferences CHOSEN = new Preferences(
            new Placement(Placement.Mode.FULL_SCREEN, 2, 1200, 700),
            150,
            Colours.RED_GREEN,
            true,
            new Volumes(false, 80, 70, 60, 0),
            Keymap.of(KeyPreset.AZERTY)
                    .with(
                            KeyControl.VENT,
                            new Binding(
                                    new Input.Letter("ù"),
                                    new Input.Key(KeyCode.NUMPAD0),
                                    new Input.Pad(PadButton.R3, true))),
            true,
            70,
            0);

    @Test
    void theFirstFormatReadsWhole() {
        assertThat(SettingsText.read(VERSION_1, "settings")).isEqualTo(CHOSEN);
        assertThat(SettingsText.read(Normalizer.normalize(VERSION_1, Normalizer.Form.NFD), "settings"))
                .isEqualTo(CHOSEN);
    }

    @Test
    void whatAPersonTypesReadsLikeTheCleanFile() {
        assertThat(SettingsText.read(
                        "// mine\r\n{'UI Scale': '150', Palette: 'Red-Green', bindings: {control: 'Pick 1', key: 7},}",
                        "settings"))
                .isEqualTo(SettingsText.read(
                        "{ui_scale: 150, palette: 'red_green', bindings: [{control: 'pick_1', key: 'digit7'}]}",
                        "settings"))
                .extracting(Preferences::uiScale)
                .isEqualTo(150);
    }

    @Property(seed = "1")
    void whatIsWrittenIsReadBack(
            @ForAll KeyPreset preset, @ForAll KeyControl control, @ForAll KeyCode key, @ForAll PadButton button) {
        Keymap keys =
                Keymap.of(preset).with(control, new Binding(new Input.Key(key), null, new Input.Pad(button, false)));
        Assume.that(keys.usable() && key != KeyCode.UNDEFINED);
        Preferences chosen = CHOSEN.withKeys(keys);
        assertThat(SettingsText.read(SettingsText.write(chosen), "settings")).isEqualTo(chosen);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                              | the file is empty
            [1]                                             | needs an object
            {ui_scale: 130}                                 | one of [100, 125
            {game_speed: 0}                                 | from 50 to 100
            {pallete: 'standard'}                           | did you mean 'palette'?
            {sound: {hum: 101}}                             | from 0 to 100
            {bindings: {control: 'vent', key: 'pad_a'}}     | not the name of a key
            {bindings: {control: 'back', key: 'none'}}      | the menus cannot be used
            """)
    void aFaultIsNamed(String text, String cause) {
        assertThatThrownBy(() -> SettingsText.read(text, "settings"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }
}
