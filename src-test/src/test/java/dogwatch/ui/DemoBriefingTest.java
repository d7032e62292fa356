package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.styles.input.KeyControl;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The briefings that show a repair game being played. */
class DemoBriefingTest extends ConsoleTest {

    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final int FRAMES_A_LOOK = 12;
    private static final int LONGEST_CLIP_FRAMES = 60 * 16;

    @ParameterizedTest
    @MethodSource("dogwatch.games.Registered#watchTypes")
    void showsEveryStepAndLightsKeysInSilenceWhileTheClockWaits(String type) {
        brief(type, 3, 1);
        heard.take();
        Node overlay = node("overlay");
        int steps = FxThread.call(() -> overlay.lookupAll(".demo-step").size());
        Set<Node> shown = new HashSet<>();
        Set<Node> pressed = new HashSet<>();
        for (int frames = 0;
                frames < LONGEST_CLIP_FRAMES && (shown.size() < steps || pressed.isEmpty());
                frames += FRAMES_A_LOOK) {
            step(FRAMES_A_LOOK);
            shown.addAll(lit(".demo-step"));
            pressed.addAll(lit(".keycap"));
        }
        assertThat(steps).isBetween(2, 4);
        assertThat(shown).hasSize(steps);
        assertThat(pressed).isNotEmpty();
        assertThat(heard.take()).isEmpty();
        assertThat(match().tick()).isZero();
        assertThat(match().recording().entries()).isEmpty();
    }

    @Test
    void standsStillUnderReducedMotionUntilItIsAskedToPlay() {
        FxThread.run(() -> look.change(now -> now.withReducedMotion(true)));
        brief("wire_reroute", 1, 1);
        Node overlay = node("overlay");
        step(120);
        assertThat(lit(".keycap")).isEmpty();
        assertThat(words("briefing")).contains("Play (P)");
        tap(KeyControl.PAUSE);
        stepUntil(() -> !litIn(overlay, ".keycap").isEmpty());
        assertThat(words("briefing")).contains("Pause (P)");
    }

    @Test
    void keepsTheFullRulesBehindAButton() {
        brief("pressure_seal", 1, 1);
        assertThat(node("rules").isVisible()).isFalse();
        hands.moveTo(node("show-rules"));
        hands.click();
        assertThat(node("rules").isVisible()).isTrue();
        assertThat(words("rules")).contains("Seal every leak to win");
    }

    private List<Node> lit(String selector) {
        Node overlay = node("overlay");
        return FxThread.call(() -> litIn(overlay, selector));
    }

    private static List<Node> litIn(Node overlay, String selector) {
        return overlay.lookupAll(selector).stream()
                .filter(each -> each.getPseudoClassStates().contains(LIT))
                .toList();
    }
}
