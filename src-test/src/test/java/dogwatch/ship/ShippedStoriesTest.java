package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.cli.Run;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Transition;
import dogwatch.styles.text.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every shipped story must have, and must keep from the crew. */
class ShippedStoriesTest {
    static final int MISSION_SECONDS = 1800;

    static List<String> stories() {
        return Lists.without(Shipped.ids(), "endless"::equals);
    }

    /** Exploring a long mission takes dozens of whole watches, so that is left to the balance profile. */
    static List<String> storiesToExplore() {
        return Lists.without(
                stories(),
                id -> !WatchTableTest.SHOWS_A_RATE && Shipped.scenario(id).duration() >= MISSION_SECONDS);
    }

    @Slow
    @ParameterizedTest
    @MethodSource("storiesToExplore")
    void botsReachEveryEndingAndTakeEveryOption(String id) {
        Scenario scenario = Shipped.scenario(id);
        boolean mission = scenario.duration() >= MISSION_SECONDS;

        JsonNode report = Run.line("scenario run " + id + " --explore --json").json();

        assertThat(report.get("unreached")).isEmpty();
        assertThat(report.get("unplayed")).isEmpty();
        assertThat(report.get("endings"))
                .hasSizeGreaterThanOrEqualTo(mission ? 3 : id.equals(ScenarioReader.FIRST_WATCH) ? 0 : 2);
        assertThat(scenario.script().decisions()).hasSizeGreaterThanOrEqualTo(mission ? 6 : 2);
    }

    @ParameterizedTest
    @MethodSource("stories")
    @Slow
    void theViewscreenIsNeverSentWhatTheStoryHasNotTold(String id) {
        Scenario scenario = Shipped.scenario(id);
        CrewedWatch crew = Shipped.crew(CrewSkills.USUAL);
        Transition next = Shipped.begin(scenario, 1);
        Set<String> untold = secretsOf(scenario);
        int checked = 0;
        while (next.state().running()) {
            ShipState ship = next.state();
            untold.removeIf(Json.write(next.entries())::contains);
            ship.objectives().forEach(objective -> untold.remove(Json.write(objective.title())));
            String sent = Json.write(SpoilerFilter.hiddenFrom(null, ship).seenFrom(null));
            assertThat(untold).as("at %d ms", ship.now()).noneMatch(sent::contains);
            assertThat(sent).doesNotContain("_flag\"", "\"flags\":[{", "\"flags\":[\"");
            checked += untold.size();
            next = crew.advance(ship, 60_000).transition();
        }
        assertThat(checked).isPositive();
    }

    /** Returns the story's lines, questions, titles and endings, each as it would stand in JSON. */
    private static Set<String> secretsOf(Scenario scenario) {
        Set<String> secrets = new HashSet<>();
        Json.treeOf(scenario).findParents("type").stream()
                .filter(effect -> List.of("say", "emit_event")
                        .contains(effect.path("type").asText()))
                .forEach(line -> secrets.add(line.path("value").toString()));
        scenario.tasks().forEach(task -> secrets.add(quoted(task.title())));
        scenario.script().decisions().forEach(decision -> secrets.add(quoted(decision.text())));
        scenario.script().objectives().forEach(objective -> secrets.add(Json.write(objective.title())));
        scenario.script().endings().forEach(ending -> secrets.add(Json.write(ending.text())));
        return secrets;
    }

    private static String quoted(Message words) {
        return Json.write(Texts.shared().get(words));
    }
}
