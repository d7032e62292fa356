package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.Slow;
import dogwatch.cli.Run;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a crew of seven bots must achieve, taken through the command line. The balance profile runs it in full. */
class HandTableTest {
    private static final int SEEDS = Integer.getInteger("balance.watches", 2);

    private static JsonNode run(String id, String crew) {
        JsonNode row = Run.line("scenario run " + id + " --runs " + SEEDS + " --json --hands " + crew)
                .json();
        System.out.println(id + " " + crew + " " + ((ObjectNode) row.deepCopy()).without(List.of("cures", "endings")));
        assertThat(row.get("longest_idle_seconds").asInt()).isLessThanOrEqualTo(45);
        return row;
    }

    /** Two seeds of a story that can end early cannot show a difference, so a sample has only a watch of fixed length. */
    static List<String> scenarios() {
        return WatchTableTest.SHOWS_A_RATE ? List.of("cold-start", "the-gauntlet") : List.of("the-gauntlet");
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    @Slow
    void noneOfSevenSeatsIsLeftIdleAndAnIdleHandCostsScore(String id) {
        JsonNode all = run(id, "--bot expert");
        JsonNode oneIdle = run(id, "--idle okafor");

        assertThat(oneIdle.get("mean_score").asDouble())
                .isLessThan(0.95 * all.get("mean_score").asDouble());
        if (WatchTableTest.SHOWS_A_RATE) {
            assertThat(all.get("won").asDouble() / SEEDS).isGreaterThanOrEqualTo(0.9);
            JsonNode novices = run(id, "--bot novice");
            assertThat(novices.get("mean_score").asDouble())
                    .isLessThan(all.get("mean_score").asDouble());
            if (id.equals("the-gauntlet")) {
                assertThat(novices.get("won").asDouble() / SEEDS)
                        .as("the hardest watch can still be lost")
                        .isLessThanOrEqualTo(0.75);
            }
        }
    }
}
