package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.runs.ScenarioRuns;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.debrief.Debrief;
import dogwatch.viewmodels.debrief.ScoreLines;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The debrief's account of the score leaves nothing out. */
class ScoreAccountTest {
    @ParameterizedTest
    @CsvSource({"cold-start, EXPERT", "dark-water, NOVICE", "mercy-run, RANDOM"})
    void theLinesAddUpToTheScore(String id, Skill skill) {
        ShipState end = new ScenarioRuns(Shipped.scenario(id), WatchDifficulty.NORMAL, CrewSkills.of(skill), 1, 1)
                .runOne(Shipped.GAMES, 1, entry -> {});

        int sum = ScoreLines.of(Debrief.of(end), Texts.shared().withBundleOf(Debrief.class)).stream()
                .mapToInt(ScoreLines.Line::points)
                .sum();

        assertThat(Math.max(0, sum)).isEqualTo(Scoring.of(end).total());
    }
}
