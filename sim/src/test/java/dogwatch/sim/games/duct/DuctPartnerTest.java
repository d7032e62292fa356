package dogwatch.sim.games.duct;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The AI partner must be good company for someone who is slow, wrong or absent. */
class DuctPartnerTest {
    private static final SkillProfile EXPERT = Skill.EXPERT.profile();

    /** It is slower than the novice and slips more, as someone does who picks each phrase from the list. */
    private static final SkillProfile SLOW = new SkillProfile(0.7, 0.5, 0.04, 4, false);

    private static final int RUNS = 20;

    @ParameterizedTest
    @CsvSource({"1, true, 18", "1, false, 18", "3, true, 14", "3, false, 14"})
    void aSlowPlayerWinsWithTheAiPartner(int level, boolean crawling, int leastWins) {
        long wins = IntStream.rangeClosed(1, RUNS)
                .mapToObj(seed -> new DuctTable(level, seed))
                .map(table ->
                        table.seat(table.crawler, crawling ? SLOW : EXPERT).seat(table.guide, crawling ? EXPERT : SLOW))
                .filter(table -> table.result().outcome() == Outcome.SUCCESS)
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(leastWins);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 8, 11, 14, 17})
    void botsThatTakeOverInMidMatchFinishIt(double seconds) {
        DuctTable table = new DuctTable(2, 2);
        table.seat(table.crawler, EXPERT).seat(table.guide, EXPERT).run(seconds);
        table.seat(table.guide, EXPERT).run(2);
        assertThat(table.seat(table.crawler, EXPERT).result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theGuideRepeatsItsQuestionAndRecoversFromAWrongAnswer() {
        DuctTable table = new DuctTable(1, 3);
        table.seat(table.guide, EXPERT).run(11);
        assertThat(table.saidBy(table.guide)).containsExactly(Topic.ASK_STENCIL, Topic.ASK_STENCIL);
        table.say(
                table.crawler,
                Topic.stencil(Lists.find(
                        Duct.STENCILS,
                        each -> each != table.ducts().here().duct().stencil())));
        assertThat(table.seat(table.crawler, EXPERT).result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theCrawlerLeadsObjectsToAWallAndLightsABeaconWhenAsked() {
        DuctTable table = new DuctTable(1, 3);
        table.seat(table.crawler, EXPERT).run(5);
        assertThat(table.saidBy(table.crawler)).containsExactly(Topic.STENCIL, Topic.WAYS);
        table.say(
                table.guide,
                Topic.go(new Leg(
                        Lists.find(
                                Topic.DIRECTIONS,
                                way -> !table.ducts().here().duct().ways().contains(way)),
                        1)));
        table.run(2);
        assertThat(table.saidBy(table.crawler)).endsWith(Topic.WALL);
        table.say(table.guide, Topic.ASK_BEACON.phrase());
        table.run(1);
        assertThat(table.chart().crawlerAt()).isEqualTo(table.square());
    }

    @Test
    void theCrawlerWarnsASilentGuideAndThenExploresInVain() {
        DuctTable table = new DuctTable(3, 1);
        table.seat(table.crawler, EXPERT).run(30);
        assertThat(table.saidBy(table.crawler)).endsWith(Topic.HURRY);
        assertThat(table.ducts().trail()).hasSize(1);
        assertThat(table.result().outcome()).isNotEqualTo(Outcome.SUCCESS);
        assertThat(table.ducts().trail()).hasSizeGreaterThan(1);
    }
}
