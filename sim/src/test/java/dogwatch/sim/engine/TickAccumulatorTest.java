package dogwatch.sim.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class TickAccumulatorTest {
    @Property(seed = "1")
    void unevenFramesLoseNoTime(@ForAll List<@LongRange(min = 0, max = 100_000_000) Long> frames) {
        TickAccumulator accumulator = new TickAccumulator();
        long ticks = frames.stream().mapToInt(accumulator::ticksIn).sum();
        assertThat(ticks).isEqualTo(frames.stream().mapToLong(Long::longValue).sum() * 60 / 1_000_000_000);
    }

    @Test
    void aLongStallCostsThePlayerOnlyAQuarterOfASecond() {
        assertThat(new TickAccumulator().ticksIn(30_000_000_000L)).isEqualTo(15);
    }
}
