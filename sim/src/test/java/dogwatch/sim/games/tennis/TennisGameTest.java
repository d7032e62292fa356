package dogwatch.sim.games.tennis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.tennis.TennisView.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TennisGameTest {
    private static final TennisOptions USUAL = CourtSide.GAME.options(3);

    @ParameterizedTest
    @CsvSource({"7, 5, true", "7, 6, false", "6, 0, false", "9, 7, true", "10, 9, false", "11, 10, true"})
    void aMatchIsToSevenByTwoAndCappedAtEleven(int points, int against, boolean won) {
        assertThat(USUAL.scoring().wins(points, against)).isEqualTo(won);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 590, 0", "0.99, 780, 0.25"})
    void theSecondPressSetsTheServesSpeedAndAGoodOneChargesTheMeter(double power, double speed, double meter) {
        CourtSide court = new CourtSide(3, 1, false);
        int side = TwoASide.sideOf(court.view().server());
        assertThat(court.act(new Seat(1 - side), new TennisAction.Serve()).accepted())
                .isFalse();
        court.serve(power);

        assertThat(court.view().ball().velocity().x()).isCloseTo(TwoASide.forward(side) * speed, within(12.0));
        assertThat(court.view().tallies().get(side).meter()).isEqualTo(meter);
    }

    @Test
    void aBallThatGetsPastIsAPointAndChargesTheMeter() {
        CourtSide court = new CourtSide(3, 1, false);
        int side = TwoASide.sideOf(court.view().server());
        court.act(new Seat(1 - side), new TennisAction.Run(0, 1));
        court.serve(0.5);
        court.until(view -> view.phase() == Phase.POINT);

        assertThat(court.view().tallies().get(side)).isEqualTo(new TennisView.Tally(1, 0.25, Shot.PLAIN, 1, 0, 0));
    }

    @Test
    void evenTwoWhoStandStillEndTheirRally() {
        CourtSide court = new CourtSide(3, 1, false);
        court.serve(0.5);
        court.until(view -> view.phase() == Phase.POINT);

        assertThat(court.view().hits()).isBetween(5, 30);
    }

    @Test
    void aSpecialShotTakesAFullMeterAndEmptiesIt() {
        CourtSide court =
                new CourtSide(3, 1, false).seating(Seat.FIRST, Skill.EXPERT).seating(CourtSide.VISITOR, Skill.NOVICE);
        assertThat(court.act(Seat.FIRST, new TennisAction.Ready(Shot.CURVE)))
                .isEqualTo(Verdict.refuse("tennis.refused.meter"));
        court.until(view -> view.tallies().get(0).full());
        court.act(Seat.FIRST, new TennisAction.Ready(Shot.ZIG_ZAG));
        court.until(view -> view.tallies().get(0).specials() == 1);

        assertThat(court.view().ball().shot()).isEqualTo(Shot.ZIG_ZAG);
        assertThat(court.view().tallies().get(0).meter()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"PLAIN, 0", "CURVE, 1", "ZIG_ZAG, 3"})
    void aCurveTurnsOnceAndAZigZagAgainAndAgain(Shot shot, int turns) {
        List<Ball> flight = Stream.iterate(
                        Ball.struck(Vec.ZERO, 0, 0.2, 600, shot), ball -> ball.next(USUAL.specials()))
                .limit(55)
                .toList();
        List<Double> ways = IntStream.range(1, flight.size())
                .mapToObj(tick -> Math.signum(
                        flight.get(tick).at().y() - flight.get(tick - 1).at().y()))
                .toList();

        assertThat(IntStream.range(1, ways.size())
                        .filter(tick -> !ways.get(tick).equals(ways.get(tick - 1))))
                .hasSize(turns);
    }

    @Property(tries = 100, seed = "5")
    void noShotGoesThroughAWall(
            @ForAll Shot shot,
            @ForAll @DoubleRange(min = -1, max = 1) double angle,
            @ForAll @DoubleRange(min = 100, max = 2000) double speed) {
        assertThat(Stream.iterate(Ball.struck(Vec.ZERO, 0, angle, speed, shot), ball -> ball.next(USUAL.specials()))
                        .limit(200))
                .allMatch(ball -> Math.abs(ball.at().y()) <= Court.HALF_WIDTH - Court.BALL_RADIUS);
    }

    @Test
    void inDoublesAllFourServeInTurn() {
        CourtSide court =
                new CourtSide(3, 1, true).seating(Seat.FIRST, Skill.NOVICE).seating(CourtSide.VISITOR, Skill.NOVICE);
        List<Integer> servers = new ArrayList<>();
        for (int point = 0; point < 7; point++) {
            court.until(view -> view.phase() == Phase.AIM);
            servers.add(court.view().server());
            court.until(view -> view.phase() == Phase.POINT);
        }

        assertThat(servers).isIn(List.of(0, 2, 2, 1, 1, 3, 3), List.of(2, 1, 1, 3, 3, 0, 0));
    }

    @Test
    void optionsOutOfRangeAreRefusedByName() {
        assertThatThrownBy(() -> new TennisOptions.Scoring(7, 6)).hasMessageContaining("cap");
        assertThatThrownBy(() -> new TennisOptions.Legs(Double.NaN, 1, 1)).hasMessageContaining("speed");
    }
}
