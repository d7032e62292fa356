package dogwatch.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.scenario.EncounterFiles;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.rules.Encounter;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every shipped encounter must have, and what they must have together. */
class ShippedEncountersTest {
    private static final List<Encounter> WITH_THE_FINALE = EncounterFiles.shipped(Registered.types());
    private static final List<Encounter> ALL =
            Lists.without(WITH_THE_FINALE, encounter -> encounter.plan().finale());
    private static final List<String> SET_BY_THE_CAMPAIGN = List.of("lead", "sector", "hauler", "surveyor", "courier");

    static List<String> ids() {
        return EncounterFiles.shippedIds();
    }

    private static Stream<Option> options(Encounter encounter) {
        return encounter.scenario().script().decisions().stream().flatMap(decision -> decision.options().stream());
    }

    private static Stream<JsonNode> tagged(Encounter encounter, String key, String... tags) {
        return Json.treeOf(encounter.scenario()).findParents(key).stream()
                .filter(node -> List.of(tags).contains(node.path(key).asText()));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void eachPassesTheCheckAndHasAPricedDecisionAndWorkForTwoStations(String id) {
        ScenarioReader.Loaded loaded = ScenarioReader.read(EncounterFiles.shippedText(id), id, Registered.types());
        Encounter encounter = new Encounter(id, loaded.scenario());
        Stream<Station> busy = Stream.concat(
                loaded.scenario().tasks().stream().map(TaskPlan::station),
                loaded.scenario().tasks().stream()
                        .flatMap(task -> task.goals().stream())
                        .flatMap(goal -> goal.station().stream()));

        assertThat(loaded.mistakes()).isEmpty();
        assertThat(loaded.doubts()).isEmpty();
        assertThat(options(encounter))
                .anyMatch(option -> !Texts.shared().get(option.price()).isEmpty());
        assertThat(busy.distinct()).hasSizeGreaterThanOrEqualTo(2);
        if (!encounter.plan().finale()) {
            assertThat(encounter.plan().memories())
                    .last()
                    .matches(memory -> memory.when().isEmpty());
            assertThat(loaded.scenario().description()).hasSizeBetween(1, 120);
        }
    }

    @Test
    void thereAreEnoughAndHalfHaveAnAnswerToUnlock() {
        assertThat(ALL).hasSizeGreaterThanOrEqualTo(40);
        assertThat(ALL)
                .filteredOn(encounter -> options(encounter)
                        .flatMap(option -> option.when().stream())
                        .flatMap(Condition::helpers)
                        .anyMatch(need -> need instanceof Condition.Fitted
                                || need instanceof Condition.OfFlag
                                || need instanceof Condition.OfContact))
                .hasSizeGreaterThanOrEqualTo((ALL.size() + 1) / 2);
    }

    @Test
    void sixThreadsRunThroughAllThreeSectors() {
        Map<String, List<Integer>> sectors = ALL.stream()
                .filter(encounter -> encounter.plan().thread() != null)
                .collect(Collectors.groupingBy(
                        encounter -> encounter.plan().thread(),
                        Collectors.flatMapping(encounter -> encounter.plan().sectors().stream(), Collectors.toList())));

        assertThat(sectors.values())
                .hasSizeGreaterThanOrEqualTo(6)
                .allSatisfy(thread -> assertThat(thread).contains(1, 2, 3));
    }

    @Test
    void everyFlagThatIsReadIsSetSomewhereAndEveryRefitUnlocksSomething() {
        List<String> set = WITH_THE_FINALE.stream()
                .flatMap(encounter -> tagged(encounter, "type", "set_flag", "adjust_flag"))
                .map(effect -> effect.get("target").asText())
                .toList();

        assertThat(WITH_THE_FINALE.stream()
                        .flatMap(encounter -> tagged(encounter, "kind", "of_flag"))
                        .map(condition -> condition.get("name").asText()))
                .isNotEmpty()
                .allMatch(flag -> set.contains(flag) || SET_BY_THE_CAMPAIGN.contains(flag));
        assertThat(WITH_THE_FINALE.stream()
                        .flatMap(encounter -> tagged(encounter, "kind", "fitted"))
                        .map(condition -> condition.get("refit").asText()))
                .containsAll(Keys.all(Refit.class));
    }
}
