package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.cli.Run;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of what crews of bots must achieve, taken through the command line. The balance profile runs it in full. */
class WatchTableTest {
    private static final int SEEDS = Integer.getInteger("balance.watches", 2);
    private static final String HARDEST = "the-gauntlet";
    private static final double CLEARLY_LESS = 0.85;

    /** Two seeds cannot show a rate of a half, so a sample checks the novice's score and not their wins. */
    private static final int ENOUGH_FOR_A_RATE = 20;

    private record Row(double won, double lost, double score) {}

    private static Row run(String id, String crew) {
        JsonNode row = Run.line("scenario run " + id + " --runs " + SEEDS + " --json " + crew)
                .json();
        System.out.println(id + " " + crew + " " + row);
        assertThat(row.get("longest_idle_seconds").asInt()).isLessThanOrEqualTo(45);
        assertThat(row.get("most_in_games").asDouble()).isLessThanOrEqualTo(0.4);
        return new Row(
                row.get("won").asDouble() / SEEDS,
                row.get("ships_lost").asDouble() / SEEDS,
                row.get("mean_score").asDouble());
    }

    @ParameterizedTest
    @MethodSource("dogwatch.ship.Shipped#ids")
    void skillAndEveryStationMatter(String id) {
        boolean first = id.equals(ScenarioReader.FIRST_WATCH);
        Row idle = run(id, "--bot idle");
        Row novice = run(id, "--bot novice");
        Row expert = run(id, "--bot expert");
        Row byHand = run(id, "--by-hand");
        SoftAssertions table = new SoftAssertions();
        table.assertThat(idle.won()).as("idle wins").isZero();
        table.assertThat(idle.lost()).as("idle loses the ship").isEqualTo(first ? 0 : 1);
        table.assertThat(expert.won()).as("expert wins").isGreaterThanOrEqualTo(0.9);
        table.assertThat(novice.score()).as("novice scores").isBetween(idle.score(), expert.score());
        table.assertThat(byHand.score()).as("by hand scores").isLessThan(expert.score());
        for (Station station : Station.values()) {
            table.assertThat(run(id, "--idle " + Keys.of(station)).score())
                    .as("without %s", station)
                    .isLessThan(CLEARLY_LESS * expert.score());
        }
        if (first) {
            table.assertThat(novice.won()).as("novice wins").isGreaterThanOrEqualTo(0.9);
            table.assertThat(byHand.won()).as("by hand wins").isEqualTo(1);
        } else if (id.equals(HARDEST) && SEEDS >= ENOUGH_FOR_A_RATE) {
            table.assertThat(novice.won()).as("novice wins").isLessThanOrEqualTo(0.5);
        }
        table.assertAll();
    }
}
