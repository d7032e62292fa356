package dogwatch.sim.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void givesThePublishedSplitMix64Sequence() {
        Rng rng = new Rng(1234567);
        assertThat(LongStream.generate(rng::nextLong).limit(3).mapToObj(Long::toUnsignedString))
                .containsExactly("6457827717110365317", "3203168211198807973", "9817491932198370423");
    }

    @Property(seed = "1")
    void aNamedStreamIgnoresWhatHasBeenDrawnButNotItsName(@ForAll long seed) {
        Rng used = new Rng(seed);
        used.nextLong();
        long board = new Rng(seed).split("board").nextLong();
        assertThat(used.split("board").nextLong()).isEqualTo(board);
        assertThat(used.split("bot 0").nextLong()).isNotEqualTo(board);
    }

    @Property(seed = "1")
    void drawsStayInRange(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
        Rng rng = new Rng(seed);
        assertThat(rng.nextInt(bound)).isBetween(0, bound - 1);
        assertThat(rng.nextDouble()).isGreaterThanOrEqualTo(0).isLessThan(1);
        assertThat(rng.shuffled(List.of(1, 2, 3, 4))).containsExactlyInAnyOrder(1, 2, 3, 4);
    }

    @Test
    void shufflingReachesEveryOrderAboutEquallyOften() {
        Rng rng = new Rng(1);
        Map<List<Integer>, Long> counts = Stream.generate(() -> rng.shuffled(List.of(1, 2, 3)))
                .limit(6000)
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
        assertThat(counts).hasSize(6);
        assertThat(counts.values()).allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));
    }
}
