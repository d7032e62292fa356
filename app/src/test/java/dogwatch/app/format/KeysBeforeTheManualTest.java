package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.styles.Preferences;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.Keymap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysBeforeTheManualTest {

    private static Preferences read(int version, String bindings) {
        return SettingsText.read("{version: " + version + ", bindings: [" + bindings + "]}", "test");
    }

    private static String spelling(Keymap keys, KeyControl control, Binding.Slot slot) {
        return keys.binding(control).in(slot).map(Input::spelling).orElse("none");
    }

    /** The second column has the keys of Engineering, the game master and the manual, then two gamepad buttons. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {control: 'vent', key: 'z'}                                             | f4 equals f1 none pad_lt_start
            {control: 'engineering', key: 'f1', second_key: '9'}                    | f1 f4 equals none pad_lt_start
            {control: 'game_master', key: 'f4', button: 'none'}                     | f1 f4 equals none pad_lt_start
            {control: 'engineering', key: 'f4'}, {control: 'game_master', key: 'f1'} | f4 f1 equals none pad_lt_start
            {control: 'vent', key: 'equals'}                                        | f1 f4 none none pad_lt_start
            {control: 'viewscreen', key: '9', button: 'pad_lt_start'}               | f4 equals f1 pad_lt_start none
            """)
    void anOldFileKeepsItsOwnChoicesAndGainsNoConflict(String bindings, String wanted) {
        Preferences read = read(2, bindings);
        Keymap keys = read.keys();
        assertThat(String.join(
                        " ",
                        spelling(keys, KeyControl.ENGINEERING, Binding.Slot.KEY),
                        spelling(keys, KeyControl.GAME_MASTER, Binding.Slot.KEY),
                        spelling(keys, KeyControl.MANUAL, Binding.Slot.KEY),
                        spelling(keys, KeyControl.VIEWSCREEN, Binding.Slot.BUTTON),
                        spelling(keys, KeyControl.MANUAL, Binding.Slot.BUTTON)))
                .isEqualTo(wanted);
        assertThat(keys.inConflict()).isEmpty();
        assertThat(SettingsText.read(SettingsText.write(read), "test")).isEqualTo(read);
    }

    @Test
    void aNewFileIsTakenAsItIs() {
        assertThat(read(3, "{control: 'vent', key: 'f4'}").keys().inConflict())
                .containsExactly(KeyControl.ENGINEERING, KeyControl.VENT);
    }
}
