package dogwatch.fx.board;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HeldAxisTest {
    private final HeldAxis axis = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);

    @Test
    void aHeldKeyRampsUpOverAQuarterOfASecond() {
        axis.key(KeyControl.RIGHT, true);
        List<Double> speeds = Stream.generate(axis::tick).limit(16).toList();
        assertThat(speeds).isSorted().doesNotHaveDuplicates().startsWith(0.2).endsWith(1.0);
    }

    @Test
    void aTapBetweenTwoTicksCountsOnce() {
        axis.key(KeyControl.LEFT, true);
        axis.key(KeyControl.LEFT, false);
        assertThat(axis.tick()).isNegative();
        assertThat(axis.tick()).isZero();
    }

    @Test
    void releasingLeavesNothingHeld() {
        axis.key(KeyControl.LEFT, true);
        axis.release();
        assertThat(axis.tick()).isZero();
    }
}
