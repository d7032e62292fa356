package dogwatch.styles.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeymapTest {
    private static final Keymap STANDARD = Keymap.of(KeyPreset.STANDARD);

    private static final Set<KeyControl> LIKE_THE_ARROWS = EnumSet.range(KeyControl.STEP_N, KeyControl.STEP_W);

    private static Keymap rebound(KeyControl control, KeyCode code) {
        return STANDARD.with(control, STANDARD.binding(control).with(Binding.Slot.KEY, new Input.Key(code)));
    }

    @ParameterizedTest
    @EnumSource
    void everyPresetIsWholeAndFreeOfConflicts(KeyPreset preset) {
        Keymap keys = Keymap.of(preset);
        assertThat(keys.inConflict()).isEmpty();
        assertThat(keys.usable()).isTrue();
        assertThat(KeyControl.values())
                .filteredOn(control -> !LocalPlayer.SECOND.own().contains(control))
                .allSatisfy(control -> {
                    assertThat(keys.binding(control).key()).isInstanceOf(Input.Key.class);
                    assertThat(keys.binding(control).in(Binding.Slot.BUTTON).isPresent())
                            .isEqualTo(control != KeyControl.FULL_SCREEN
                                    // No button is left for these, so a gamepad uses the menu.
                                    && control != KeyControl.HAND
                                    && control != KeyControl.VIEWSCREEN
                                    && !LIKE_THE_ARROWS.contains(control)
                                    && control != KeyControl.JOIN
                                    && control != KeyControl.DECLINE
                                    && !KeyControl.ANSWERS.contains(control)
                                    && !KeyControl.REFITS.contains(control));
                });
    }

    @Test
    void aSharedKeyIsAConflictOnlyWhereBothAreListenedFor() {
        assertThat(rebound(KeyControl.BREAKER, KeyCode.L).inConflict()).isEmpty();
        assertThat(rebound(KeyControl.RELAY, KeyCode.L).inConflict())
                .containsExactly(KeyControl.LOCK, KeyControl.RELAY);
    }

    @Test
    void theMenusCannotBeLockedOut() {
        assertThat(rebound(KeyControl.BACK, KeyCode.ENTER).usable()).isFalse();
        assertThat(rebound(KeyControl.FULL_SCREEN, KeyCode.TAB).usable()).isFalse();
        assertThat(rebound(KeyControl.MANUAL, KeyCode.ENTER).usable()).isFalse();
        assertThat(STANDARD.with(KeyControl.CONFIRM, Binding.NONE).usable()).isFalse();
        assertThat(rebound(KeyControl.BACK, KeyCode.E).withPreset(KeyPreset.LEFT_HAND))
                .isEqualTo(Keymap.of(KeyPreset.LEFT_HAND));
    }

    @Property(seed = "1")
    void everyKeyIsReadBackFromItsSpelling(@ForAll KeyCode code) {
        Input key = new Input.Key(code);
        assertThat(Input.parse(key.spelling()))
                .isEqualTo(code == KeyCode.UNDEFINED ? Optional.empty() : Optional.of(key));
    }
}
