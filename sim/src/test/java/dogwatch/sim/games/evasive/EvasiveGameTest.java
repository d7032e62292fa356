package dogwatch.sim.games.evasive;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.evasive.EvasiveView.Happening;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class EvasiveGameTest {
    private static final double GRAZE_DEPTH = EvasiveOptions.at(1).ship().grazeDepth();

    private final EvasiveTable table = new EvasiveTable(3, 1);

    private static Verdict refusal(String why) {
        return Verdict.refuse("evasive_run.refused." + why);
    }

    /** Returns a course that touches exactly so many rocks lightly, and so many deeply. */
    private Course touching(int grazes, int hits) {
        List<DriftingObject> rocks = table.view().chart().rocks();
        return table.courses().stream()
                .filter(course -> rocks.stream()
                                .filter(rock -> course.gap(rock) < -GRAZE_DEPTH)
                                .count()
                        == hits)
                .filter(course ->
                        rocks.stream().filter(rock -> course.gap(rock) < 0).count() == grazes + hits)
                .findFirst()
                .orElseThrow();
    }

    private void runOut() {
        table.match.runToEnd();
    }

    @Test
    void theBurnsShareOneTank() {
        table.act(new EvasiveAction.SetBurn(2, 3));
        table.act(new EvasiveAction.Select(1));
        assertThat(table.act(new EvasiveAction.SetBurn(1, -3))).isEqualTo(refusal("no_fuel"));
        assertThat(table.act(new EvasiveAction.SetBurn(0, -4))).isEqualTo(refusal("full_thrust"));
        assertThat(table.act(new EvasiveAction.SetBurn(0, -3)).accepted()).isTrue();
        assertThat(table.view().spareFuel()).isZero();
    }

    @Test
    void aCourseThatDoesNotReachTheGateCannotBeFlown() {
        table.act(new EvasiveAction.SetBurn(0, 3));
        table.act(new EvasiveAction.Select(1));
        table.act(new EvasiveAction.SetBurn(0, 3));
        assertThat(table.act(new EvasiveAction.Launch())).isEqualTo(refusal("off_chart"));
        Gate gate = table.view().chart().gate();
        table.plot(table.view().chart().helm().coursesTo(new Gate(0, 1), 2).stream()
                .filter(course -> !course.reaches(gate))
                .findFirst()
                .orElseThrow());
        assertThat(table.act(new EvasiveAction.Launch()).accepted()).isFalse();
        assertThat(table.view().phase()).isEqualTo(EvasiveView.Phase.PLOTTING);
    }

    @Test
    void nothingCanBeChangedInFlight() {
        table.plot(table.roomiest());
        table.act(new EvasiveAction.Launch());
        assertThat(table.act(new EvasiveAction.SetBurn(0, 0))).isEqualTo(refusal("in_flight"));
    }

    @Test
    void spareFuelAndSidewaysDriftCarryThroughTheGate() {
        int allowance = table.view().tank();
        double notch = table.view().chart().helm().notch().y();
        Course course = table.courses().stream()
                .filter(other -> table.room(other) > 0 && other.fuel() < allowance)
                .filter(other ->
                        Numbers.inRange(Math.abs(other.lastLeg().velocity().y()) / notch, 0.5, 3.5))
                .findFirst()
                .orElseThrow();
        table.fly(course);
        assertThat(table.view().tank()).isEqualTo(2 * allowance - course.fuel());
        assertThat(table.view().chart().helm().velocity().y())
                .isCloseTo(course.lastLeg().velocity().y(), within(1e-9));
    }

    @Test
    void theAlarmWarnsOnlyAsFarAsItSees() {
        List<DriftingObject> rocks = table.view().chart().rocks();
        double reach = table.view().alarmSeconds();
        for (boolean early : List.of(true, false)) {
            Course course = table.courses().stream()
                    .filter(other -> other.gap(rocks) < 0)
                    .filter(other -> rocks.stream()
                            .allMatch(rock -> other.gap(rock) >= 0 || (other.nearestSeconds(rock) <= reach) == early))
                    .findFirst()
                    .orElseThrow();
            table.plot(table.view().chart().helm().course(Collections.nCopies(Helm.BURNS, Burn.NONE)));
            table.plot(course);
            assertThat(table.view().warnings().isEmpty()).isEqualTo(!early);
        }
    }

    @Test
    void aGrazeIsAPartialThatNamesTheRockAndTheMargin() {
        Course course = touching(1, 0);
        DriftingObject rock = Collections.min(table.view().chart().rocks(), Comparator.comparingDouble(course::gap));
        table.fly(course);
        Result result = table.play(EvasiveTable::roomiest);
        assertThat(result.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(result.reason().mentions(Message.of("evasive_run.contact.grazed", rock.letter(), 1)))
                .isTrue();
        assertThat(result.nearMiss())
                .isEqualTo(Message.of(
                        "evasive_run.near.metres", (int) Math.ceil(-1000 * course.gap(rock)), rock.letter()));
        assertThat(result.sideEffects()).extracting(SideEffect::target).containsExactly("hull");
    }

    @Test
    void aGrazeAndAHitEndTheRunAtOnce() {
        table.fly(touching(1, 1));
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.view().tally().gates()).isZero();
        assertThat(table.view().events())
                .extracting(report -> report.event().what())
                .contains(Happening.GRAZED, Happening.STRUCK);
    }

    @Test
    void oneCleanGateIsAPartialWhenTimeRunsOut() {
        table.fly(table.roomiest());
        runOut();
        assertThat(table.result().outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void oneScrapedGateIsAFailureWhenTimeRunsOut() {
        table.fly(touching(1, 0));
        runOut();
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void aLaunchOnTheLastTickIsFlownToItsEnd() {
        table.fly(table.roomiest());
        table.run(table.match.setup().timeLimitTicks() - table.match.tick() - 1);
        table.fly(table.roomiest());
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void podsAndSavedFuelBothRaiseTheScore() {
        Comparator<Course> cheapFirst = Comparator.comparingInt(Course::fuel);
        int wasteful = scoreOf(false, cheapFirst.reversed());
        int thrifty = scoreOf(false, cheapFirst);
        assertThat(thrifty).isGreaterThan(wasteful);
        assertThat(scoreOf(true, cheapFirst)).isGreaterThan(thrifty);
    }

    private static int scoreOf(boolean pods, Comparator<Course> order) {
        return new EvasiveTable(3, 1)
                .play(seat -> seat.courses().stream()
                        .filter(course -> seat.room(course) > 0)
                        .filter(course ->
                                (course.gap(requireNonNull(seat.view().chart().pod())) < 0) == pods)
                        .min(order)
                        .orElseThrow())
                .score();
    }
}
