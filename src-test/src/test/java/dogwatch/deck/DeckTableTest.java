package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.games.Registered;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What the bots must reach in the games that use the stores. The balance profile holds the figures exactly, on 200 seeds. */
@ParameterizedClass
@ValueSource(strings = {"cooking", "fishing", "hunting", "lockpicking", "farming", "music", "pool"})
class DeckTableTest {
    private static final int FULL_TABLE = 200;
    private static final double EXPERT_WINS = 0.7;

    private final Game<?, ?, ?> game;

    DeckTableTest(String type) {
        game = Registered.game(type);
    }

    private Simulation.Summary run(Skill bot, int difficulty, int seeds) {
        Simulation.Summary summary =
                Simulation.of(difficulty, List.of(), bot, seeds).run(game);
        assertThat(summary.capsHit()).isZero();
        return summary;
    }

    @Test
    void anExpertMostlyWinsAndOutscoresANoviceWhoOutscoresAMasherWhoLoses() {
        // Two standard errors, or none for the full table.
        double slack =
                Registered.SEEDS >= FULL_TABLE ? 0 : 2 * Math.sqrt(EXPERT_WINS * (1 - EXPERT_WINS) / Registered.SEEDS);
        Simulation.Summary expert = run(Skill.EXPERT, 3, Registered.SEEDS);
        Simulation.Summary masher = run(Skill.RANDOM, 3, Registered.SEEDS);
        assertThat(expert.rate(Outcome.SUCCESS)).isGreaterThanOrEqualTo(EXPERT_WINS - slack);
        assertThat(run(Skill.NOVICE, 3, Registered.SEEDS).meanScore())
                .isStrictlyBetween(masher.meanScore(), expert.meanScore());
        assertThat(masher.rate(Outcome.SUCCESS)).isLessThanOrEqualTo(0.05);
    }

    @Test
    void idlingNeverSucceeds() {
        assertThat(run(Skill.IDLE, 3, Registered.SEEDS).rate(Outcome.SUCCESS)).isZero();
    }

    @Test
    void higherDifficultyIsHarder() {
        assertThat(run(Skill.NOVICE, 5, Registered.SEEDS / 2).meanScore())
                .isLessThan(run(Skill.NOVICE, 1, Registered.SEEDS / 2).meanScore());
    }
}
