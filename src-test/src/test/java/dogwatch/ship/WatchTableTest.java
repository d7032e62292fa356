package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.VerySlow;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.cli.Run;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DirectorPlan;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of what crews of bots must achieve, taken through the command line. The balance profile runs it in full. */
@VerySlow
class WatchTableTest {
    private static final int SEEDS = Integer.getInteger("balance.watches", 2);
    private static final String HARDEST = "the-gauntlet";
    private static final int LONGEST_SAMPLED_SECONDS = 900;
    private static final double CLEARLY_LESS = 0.85;
    private static final double SOMEWHAT_LESS = 0.9;

    /** Two seeds cannot show a rate, so a sample leaves out the rows that are only about one. */
    static final boolean SHOWS_A_RATE = SEEDS >= 20;

    /** How often the experts used each cure of each incident, over all scenarios. */
    private static final Map<String, Map<String, Integer>> CURES = new TreeMap<>();

    private record Row(double won, double lost, double score, JsonNode cures) {}

    private static Row run(String id, String crew) {
        JsonNode row = Run.line("scenario run " + id + " --runs " + SEEDS + " --json " + crew)
                .json();
        System.out.println(id + " " + crew + " " + row);
        assertThat(row.get("longest_idle_seconds").asInt()).isLessThanOrEqualTo(45);
        assertThat(row.get("longest_without_choice_seconds").asInt()).isLessThanOrEqualTo(60);
        assertThat(row.get("most_in_games").asDouble()).isLessThanOrEqualTo(0.4);
        return new Row(
                row.get("won").asDouble() / SEEDS,
                row.get("ships_lost").asDouble() / SEEDS,
                row.get("mean_score").asDouble(),
                row.get("cures"));
    }

    /** A sample has only the short watches. {@link ShippedStoriesTest} and {@link WatchPropertiesTest} play the others. */
    static List<String> scenarios() {
        return Lists.without(
                Shipped.ids(), id -> !SHOWS_A_RATE && Shipped.scenario(id).duration() > LONGEST_SAMPLED_SECONDS);
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void skillChoicesAndEveryStationMatter(String id) {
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
            // Command is open for only the last minutes of the first watch.
            if (!first || station != Station.COMMAND) {
                table.assertThat(run(id, "--idle " + Keys.of(station)).score())
                        .as("without %s", station)
                        .isLessThan(CLEARLY_LESS * expert.score());
            }
        }
        if (first) {
            table.assertThat(novice.won()).as("novice wins").isGreaterThanOrEqualTo(0.9);
            table.assertThat(byHand.won()).as("by hand wins").isEqualTo(1);
        } else {
            count(expert.cures());
            table.assertThat(run(id, "--first-choice").score())
                    .as("always the first choice")
                    .isLessThan(SOMEWHAT_LESS * expert.score());
        }
        if (!first && SHOWS_A_RATE) {
            table.assertThat(run(id, "--bot novice --difficulty easy").won())
                    .as("novice wins on Easy")
                    .isGreaterThanOrEqualTo(0.8);
        }
        if (id.equals(HARDEST) && SHOWS_A_RATE) {
            table.assertThat(novice.won()).as("novice wins").isLessThanOrEqualTo(0.5);
            table.assertThat(run(id, "--difficulty hard").won())
                    .as("expert wins on Hard")
                    .isBetween(0.3, 0.85);
        }
        table.assertAll();
    }

    private static void count(JsonNode cures) {
        for (Map.Entry<String, JsonNode> incident : cures.properties()) {
            Map<String, Integer> counts = CURES.computeIfAbsent(incident.getKey(), type -> new TreeMap<>());
            incident.getValue()
                    .properties()
                    .forEach(cure -> counts.merge(cure.getKey(), cure.getValue().asInt(), Integer::sum));
        }
    }

    @AfterAll
    static void noCureIsTheAnswerToItsIncident() {
        System.out.println("cures " + CURES);
        if (SHOWS_A_RATE) {
            assertThat(CURES).hasSameSizeAs(DirectorPlan.ALL_INCIDENTS).allSatisfy((incident, counts) -> {
                int all = counts.values().stream().mapToInt(Integer::intValue).sum();
                assertThat(Collections.max(counts.values())).as(incident).isLessThanOrEqualTo(all * 4 / 5);
            });
        }
    }
}
