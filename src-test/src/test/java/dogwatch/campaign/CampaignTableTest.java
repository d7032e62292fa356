package dogwatch.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.VerySlow;
import dogwatch.app.format.Json;
import dogwatch.app.host.runs.CampaignRuns;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.talk.CrewGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table of what bots must achieve in whole campaigns. The balance profile runs it in full. */
@VerySlow
class CampaignTableTest {
    private static final int SEEDS = Integer.getInteger("balance.watches", 2);

    /** Two seeds cannot show a rate, so a sample leaves out the rows that are only about one. */
    private static final boolean SHOWS_A_RATE = SEEDS >= 20;

    private static final double TWENTY_POINTS = 0.2;

    private static CampaignRuns runs(Skill skill, WatchDifficulty difficulty) {
        return new CampaignRuns(
                TestCampaigns.SHIPPED,
                Registered.GAMES,
                new CampaignBot(skill, true),
                difficulty,
                null,
                null,
                1,
                SEEDS);
    }

    /** Plays the campaigns, and prints their row. */
    private static List<Campaign> play(String row, CampaignRuns runs) {
        List<Campaign> ends = runs.playAll();
        System.out.println("campaign " + row + " " + Json.write(CampaignRuns.summarise(ends)));
        return ends;
    }

    private static List<Campaign> won(List<Campaign> ends) {
        return Lists.without(ends, end -> end.stage() != Campaign.Stage.WON);
    }

    private static double rate(String row, CampaignRuns runs) {
        return (double) won(play(row, runs)).size() / SEEDS;
    }

    @Test
    void skillAndPurchasesMatter() {
        CampaignRuns expert = runs(Skill.EXPERT, WatchDifficulty.NORMAL);
        List<Campaign> ends = play("expert normal", expert);
        SoftAssertions table = new SoftAssertions();
        table.assertThat(won(ends))
                .isNotEmpty()
                .allMatch(end ->
                        end.history().millis() >= 80 * 60_000 && end.history().millis() <= 120 * 60_000);
        table.assertThat(rate("idle easy", runs(Skill.IDLE, WatchDifficulty.EASY)))
                .as("idle wins")
                .isZero();
        if (SHOWS_A_RATE) {
            int experts = won(ends).size();
            table.assertThat((double) experts / SEEDS).as("expert wins").isGreaterThanOrEqualTo(0.75);
            table.assertThat(rate("expert hard", expert.withDifficulty(WatchDifficulty.HARD)))
                    .as("expert wins on Hard")
                    .isBetween(0.2, 0.6);
            table.assertThat(rate("novice easy", runs(Skill.NOVICE, WatchDifficulty.EASY)))
                    .as("novice wins on Easy")
                    .isGreaterThanOrEqualTo(0.75);
            table.assertThat(rate("novice normal", runs(Skill.NOVICE, WatchDifficulty.NORMAL)))
                    .as("novice wins")
                    .isBetween(0.2, 0.6);
            table.assertThat(experts
                            - won(play("buying nothing", expert.withBot(new CampaignBot(Skill.EXPERT, false))))
                                    .size())
                    .as("wins lost by buying nothing")
                    .isGreaterThanOrEqualTo((int) Math.round(TWENTY_POINTS * SEEDS));
            table.assertThat(CampaignRuns.summarise(ends).refits())
                    .as("refits bought")
                    .hasSize(Refit.values().length);
            List<Campaign> wins = new ArrayList<>(won(ends));
            table.assertThat(sharedEncounters(won(ends)))
                    .as("share of encounters in common")
                    .isLessThanOrEqualTo(0.5);
            for (Refit refit : Refit.values()) {
                List<Campaign> withIt = won(play("with " + Keys.of(refit), expert.withForced(refit)));
                wins.addAll(withIt);
                table.assertThat(Math.abs(withIt.size() - experts))
                        .as("wins moved by %s", refit)
                        .isLessThanOrEqualTo((int) Math.round(TWENTY_POINTS * SEEDS));
            }
            table.assertThat(wins.stream().map(end -> end.ending().id()).distinct())
                    .as("endings")
                    .hasSizeGreaterThanOrEqualTo(4);
        }
        table.assertAll();
    }

    @Test
    void noGameTakesOverAQuarterOfACampaignsRepairs() {
        CampaignRuns expert = runs(Skill.EXPERT, WatchDifficulty.NORMAL).withRuns(SHOWS_A_RATE ? SEEDS : 1);
        double most = expert.seeds()
                .parallel()
                .mapToDouble(seed -> {
                    List<String> played = new ArrayList<>();
                    expert.play(seed, new CampaignRuns.Observer() {
                        @Override
                        public void logged(ShipState.LogEntry entry) {
                            if (entry.event() instanceof ShipEvent.MinigameCompleted game) {
                                played.add(game.minigameType());
                            }
                        }
                    });
                    // A crew game is dealt only to people, and these crews are all AI.
                    assertThat(played)
                            .containsAll(Lists.without(
                                    Registered.watchTypes(), type -> Registered.game(type) instanceof CrewGame));
                    return played.stream()
                            .mapToDouble(type -> (double) Collections.frequency(played, type) / played.size())
                            .max()
                            .orElseThrow();
                })
                .max()
                .orElseThrow();
        System.out.println("campaign largest share of one game " + most);
        assertThat(most).isLessThanOrEqualTo(0.25);
    }

    /** Returns the mean share of one campaign's encounters that another has too. */
    private static double sharedEncounters(List<Campaign> ends) {
        double share = ends.stream()
                .flatMapToDouble(one -> ends.stream()
                        .filter(other -> other.seed() != one.seed())
                        .mapToDouble(other -> (double) one.history().met().stream()
                                        .filter(other.history().met()::contains)
                                        .count()
                                / one.history().met().size()))
                .average()
                .orElseThrow();
        System.out.println("campaign shared encounters " + share);
        return share;
    }

    @Test
    void theSameSeedGivesTheSameDigestWhetherOrNotItIsSaved(@TempDir Path folder) {
        // Mashers buy things and then lose their ship early, which keeps the test short.
        String command = "campaign run --bot random --json --seed ";
        JsonNode first = Run.line(command + 5).json();

        assertThat(first.fieldNames())
                .toIterable()
                .contains("runs", "won", "mean_legs", "mean_minutes", "encounters", "endings", "refits", "digest");
        assertThat(Run.line(command + "5 --data-dir " + folder).json()).isEqualTo(first);
        assertThat(Run.line(command + 6).json().get("digest")).isNotEqualTo(first.get("digest"));
        assertThat(Run.line("campaign list --json --data-dir " + folder).json().findValuesAsText("name"))
                .containsExactly("Bots 5");
    }
}
