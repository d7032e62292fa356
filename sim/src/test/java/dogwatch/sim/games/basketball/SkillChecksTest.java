package dogwatch.sim.games.basketball;

import static dogwatch.sim.games.basketball.Fixtures.court;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SkillChecksTest {
    private static final SkillChecks CHANCES = Fixtures.OPTIONS.chances();
    private static final int TRIES = 10_000;

    /** Three standard errors of an even chance, in percent. */
    private static final double SLACK = 1.5;

    private static SkillChecks.Odds odds(Court court) {
        Athlete shooter = court.carrier().orElseThrow();
        return CHANCES.shot(court, shooter, shooter.at());
    }

    private static double percent(List<CourtEvent> tries, CourtEvent.Type type) {
        return 100.0 * tries.stream().filter(deed -> deed.type() == type).count() / tries.size();
    }

    static Stream<Court> shots() {
        return Stream.of(
                court(1, 0, 0, 8, 3, 0, 2, 0, 4, 0, 5, 0, 6),
                court(2, 0, 0, 0, 1, 11, 3, 10, 3, 11, 1, 12, 3),
                court(3, 3, 3, 9, 5, 6, 3, 4, 3, 12, 0, 12, 1));
    }

    @ParameterizedTest
    @MethodSource("shots")
    void shotsFallAndAreBlockedAsOftenAsIsShown(Court court) {
        Rng rng = new Rng(1);
        List<CourtEvent> tries = Stream.generate(
                        () -> ChanceEvents.shot(court, court.carrier().orElseThrow(), CHANCES, rng))
                .limit(TRIES)
                .toList();
        assertThat(percent(tries, CourtEvent.Type.BASKET)).isCloseTo(odds(court).in(), within(SLACK));
        assertThat(percent(tries, CourtEvent.Type.BLOCK)).isCloseTo(odds(court).blocked(), within(SLACK));
    }

    @ParameterizedTest
    @CsvSource({"3, 25", "4, 17", "5, 13"})
    void stealsComeOffAsOftenAsIsShown(int number, int shown) {
        Court court = court(0, 5, 3, 0, 0, 0, 1, 6, 3, 6, 2, 4, 4);
        Athlete defender = court.athletes().get(number);
        Rng rng = new Rng(1);
        List<CourtEvent> tries = Stream.generate(() -> ChanceEvents.steal(court, defender, CHANCES, rng))
                .limit(TRIES)
                .toList();
        assertThat(CHANCES.stealing(defender)).isEqualTo(shown);
        assertThat(percent(tries, CourtEvent.Type.STEAL)).isCloseTo(shown, within(SLACK));
    }

    @Test
    void eachKindOfShotUsesItsOwnSkillAndDefendersSpoilIt() {
        assertThat(odds(court(1, 0, 0, 8, 3, 0, 2, 0, 4, 0, 5, 0, 6))).isEqualTo(new SkillChecks.Odds(3, 52, 0, null));
        assertThat(odds(court(2, 0, 0, 0, 1, 8, 3, 0, 4, 0, 5, 0, 6))).isEqualTo(new SkillChecks.Odds(3, 28, 0, null));
        assertThat(odds(court(2, 0, 0, 0, 1, 9, 3, 0, 4, 0, 5, 0, 6))).isEqualTo(new SkillChecks.Odds(2, 70, 0, null));
        SkillChecks.Odds faced = odds(court(2, 0, 0, 0, 1, 9, 3, 0, 4, 0, 5, 10, 3));
        assertThat(List.of(faced.in(), faced.blocked())).containsExactly(42, 33);
        assertThat(odds(court(2, 0, 0, 0, 1, 9, 3, 0, 4, 0, 5, 8, 3)).blocked()).isEqualTo(16);
    }

    @Test
    void beingDemoralisedTakesOneFromEverySkillAndDoesNotStack() {
        Athlete fresh = court(0, 0, 0, 8, 3, 0, 2, 0, 4, 0, 5, 0, 6).athletes().get(0);
        for (Talent talent : Talent.values()) {
            assertThat(fresh.blocked().rested().blocked().skill(talent)).isEqualTo(fresh.skill(talent) - 1);
        }
    }

    @Test
    void aStepFromBesideAnOpponentCostsTwoAndNobodyIsRunThrough() {
        Court court = court(0, 5, 3, 0, 0, 0, 1, 6, 3, 12, 0, 12, 1);
        ReachableSquares routes = new ReachableSquares(court, court.athletes().get(0));
        assertThat(routes.cost(new Cell(4, 3))).isEqualTo(2);
        assertThat(routes.cost(new Cell(7, 3))).isEqualTo(4);
        assertThat(routes.path(new Cell(7, 3))).hasSize(3).doesNotContain(new Cell(6, 3));
        assertThat(routes.reaches(new Cell(1, 3))).isFalse();
    }
}
