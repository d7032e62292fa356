package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.tools.bench.window.MotionBench;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.games.Registered;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A board must move as evenly on a fast display as on one of 60 Hz, although its match still has 60 ticks a second. */
class EvenMotionTest extends ConsoleTest {
    /** Motion in steps of 60 Hz has a judder of about 0.4 at 75 Hz, and 1.2 at 144 Hz. */
    private static final double MARGIN = 0.1;

    @ParameterizedTest
    @ValueSource(
            strings = {"evasive_run", "fishing", "hunting", "music", "pool", "basketball_timing", "hockey", "tennis"})
    @Slow
    void aBoardMovesAsEvenlyAt75And144HertzAsAt60(String type) {
        double usual = judder(type, 60);

        assertThat(judder(type, 75)).as("at 75 Hz").isLessThan(usual + MARGIN);
        assertThat(judder(type, 144)).as("at 144 Hz").isLessThan(usual + MARGIN);
    }

    @ParameterizedTest
    @ValueSource(ints = {75, 144})
    void aMatchKeepsItsSixtyTicksASecond(int hertz) {
        practise("evasive_run", 1, 1);

        FxThread.run(() -> IntStream.range(0, 2 * hertz).forEach(frame -> clock().stepAt(hertz)));

        assertThat(match().tick()).isBetween(119, 120);
    }

    private double judder(String type, int hertz) {
        return FxThread.call(() -> MotionBench.judder(get(Overlay.class), clock(), Registered.game(type), hertz))
                .orElseThrow();
    }
}
