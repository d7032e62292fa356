package dogwatch.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.VerySlow;
import dogwatch.cli.Run;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What the bots must reach in the games of a watch, through {@code simulate}. The balance profile holds the figures exactly, on 200 seeds. A
 * plain build has too few seeds for that, so there it allows for sampling error.
 */
@ParameterizedClass
@MethodSource("dogwatch.games.Registered#watchTypes")
@VerySlow
class BotTableTest {
    private static final int FULL_TABLE = 200;
    private static final List<Integer> LEVELS = List.of(1, 2, 3, 4, 5);

    private final String type;

    BotTableTest(String type) {
        this.type = type;
    }

    private record Row(double success, double partialOrBetter, double score, double seconds) {}

    private Row simulate(String bot, int difficulty, double modifiers) {
        String handicaps = Keys.all(ModifierType.class).stream()
                .map(name -> " --modifier " + name + "=" + modifiers)
                .collect(Collectors.joining());
        JsonNode json = Run.line("simulate " + type + " --json --bot " + bot + " --difficulty " + difficulty
                        + " --runs " + Registered.SEEDS + handicaps)
                .json();
        assertThat(json.get("caps_hit").asInt()).isZero();
        double success = json.at("/outcomes/success").asDouble();
        double partial = json.at("/outcomes/partial").asDouble();
        return new Row(
                success / Registered.SEEDS,
                (success + partial) / Registered.SEEDS,
                json.get("mean_score").asDouble(),
                json.get("mean_seconds").asDouble());
    }

    /** Two standard errors of a rate, or none for the full table. */
    private static double slack(double rate) {
        return Registered.SEEDS >= FULL_TABLE ? 0 : 2 * Math.sqrt(rate * (1 - rate) / Registered.SEEDS);
    }

    @Test
    void idlingNeverSucceedsEvenInPart() {
        assertThat(LEVELS)
                .allSatisfy(level ->
                        assertThat(simulate("idle", level, 0).partialOrBetter()).isZero());
    }

    @Test
    void mashingDoesNotWin() {
        assertThat(simulate("random", 3, 0).success()).isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.95, 1", "2, 0.85, 1", "3, 0.6, 0.9", "4, 0.35, 0.7", "5, 0, 0.4"})
    void aNovicesSuccessFallsByLevel(int level, double least, double most) {
        assertThat(simulate("novice", level, 0).success()).isBetween(least - slack(least), most + slack(most));
    }

    @Test
    void higherDifficultyIsHarder() {
        List<Integer> hardestFirst = Registered.SEEDS >= FULL_TABLE ? List.of(5, 4, 3, 2, 1) : List.of(5, 4, 1);
        assertThat(hardestFirst.stream()
                        .map(level -> simulate("novice", level, 0).score())
                        .toList())
                .isSorted();
    }

    @Test
    void anExpertWinsAtEveryDifficulty() {
        assertThat(LEVELS)
                .allSatisfy(level ->
                        assertThat(simulate("expert", level, 0).success()).isGreaterThanOrEqualTo(0.9));
    }

    @Test
    void anExpertCopesWithEveryModifierAtOnceButFeelsThem() {
        Row half = simulate("expert", 5, 0.5);
        Row full = simulate("expert", 5, 1);
        assertThat(half.partialOrBetter()).isGreaterThanOrEqualTo(0.8);
        assertThat(full.partialOrBetter()).isGreaterThanOrEqualTo(0.25);
        assertThat(List.of(full.score(), half.score(), simulate("expert", 5, 0).score()))
                .isSorted();
    }

    @Test
    void betterBotsScoreMoreAndAnExpertsGameHasAFairLength() {
        Row expert = simulate("expert", 3, 0);
        assertThat(expert.seconds()).isBetween(12.0, 60.0);
        assertThat(simulate("novice", 3, 0).score())
                .isStrictlyBetween(simulate("random", 3, 0).score(), expert.score());
    }

    @Test
    void everyOutcomeCanBeReachedAndAPartialBringsOneSideEffect() {
        Game<?, ?, ?> game = Registered.game(type);
        Simulation hard = Simulation.of(5, List.of(), Skill.NOVICE, FULL_TABLE);
        Simulation harder = Simulation.of(5, Modifier.allAt(1), Skill.NOVICE, FULL_TABLE);
        Map<Outcome, Result> seen = new EnumMap<>(Outcome.class);
        for (int run = 0; run < FULL_TABLE && seen.size() < 3; run++) {
            for (Simulation simulation : List.of(hard, harder)) {
                Result result = simulation.match(game, run).runToEnd().result();
                seen.put(result.outcome(), result);
            }
        }
        assertThat(seen).containsOnlyKeys(Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE);
        assertThat(seen.get(Outcome.PARTIAL).sideEffects()).hasSize(1);
    }
}
