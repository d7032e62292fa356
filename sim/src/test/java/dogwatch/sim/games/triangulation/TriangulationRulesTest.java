package dogwatch.sim.games.triangulation;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.TriangulationView.Finding;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriangulationRulesTest {

    @Property(tries = 150, seed = "1")
    void everyBoardIsSolvedByReasoningAlone(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 5) int difficulty,
            @ForAll @IntRange(min = 0, max = 2) int halves) {
        Scope scope = new Scope(difficulty, seed, Modifier.allAt(halves / 2.0));
        scope.solveCloud();
        scope.solveCloud();
        assertThat(scope.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Property(tries = 100, seed = "2")
    void aProbeThatHearsTheSourceHasAnArcOverIt(@ForAll long seed, @ForAll @DoubleRange(min = 0, max = 1) double turn) {
        Scope scope = new Scope(3, seed, List.of());
        DealtBoard site = scope.play.site();
        Probe probe = site.listen(scope.beside(turn), 0);
        long echoes = site.reflectors().stream()
                .filter(each -> site.area().hears(probe.at(), each.at()))
                .count();
        boolean heard = site.area().hears(probe.at(), site.source());
        assertThat(probe.readings()).hasSize((int) echoes + (heard ? 1 : 0));
        assertThat(!heard || probe.marks(site.source())).isTrue();
    }

    @Test
    void aRockAndDistanceBothHideAPlace() {
        SearchArea area = new SearchArea(
                new SearchArea.Disc(Vec.ZERO, 1), List.of(new SearchArea.Disc(new Vec(0.2, 0), 0.05)), 0.5, 0.05);
        assertThat(area.hears(Vec.ZERO, new Vec(0.1, 0))).isTrue();
        assertThat(area.hears(Vec.ZERO, new Vec(0.4, 0))).isFalse();
        assertThat(area.hears(Vec.ZERO, new Vec(0.4, 0.2))).isTrue();
        assertThat(area.hears(Vec.ZERO, new Vec(0, 0.6))).isFalse();
    }

    /** Plays one cloud without reasoning: the same probes every time, and then the nearest place with the most arcs over it. */
    private static void followRecipe(Scope scope, int probes, double turnBetween) {
        for (int probe = 0; probe < probes; probe++) {
            scope.press(Tool.PROBE, scope.beside(0.5 + probe * turnBetween));
        }
        List<Probe> landed = scope.view().probes();
        SearchArea.Disc cloud = scope.view().area().cloud();
        scope.press(
                Tool.FIX,
                landed.stream()
                        .flatMap(probe -> probe.readings().stream()
                                .sorted(Comparator.comparingDouble(Probe.Reading::range))
                                .flatMap(reading -> IntStream.range(0, 21)
                                        .mapToObj(step -> probe.pointOf(reading, (step % 2 * 2 - 1) * step / 21.0, 0))))
                        .filter(cloud::contains)
                        .max(Comparator.comparingLong(place -> landed.stream()
                                .filter(probe -> probe.marks(place))
                                .count()))
                        .orElse(cloud.at()));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 0, 15", "2, 0.25, 15", "2, 0.5, 20", "3, 0.333, 15", "4, 0.25, 40"})
    void everyFixedPatternOfProbesMostlyLoses(int probes, double turnBetween, int mostWins) {
        int wins = 0;
        for (int seed = 1; seed <= 100; seed++) {
            Scope scope = new Scope(3, seed, List.of());
            followRecipe(scope, probes, turnBetween);
            followRecipe(scope, probes, turnBetween);
            wins += scope.result().outcome() == Outcome.SUCCESS ? 1 : 0;
        }
        assertThat(wins).isLessThanOrEqualTo(mostWins);
    }

    @Test
    void aRefusedPressCostsNoProbeAndNoFix() {
        Scope scope = Scope.at(3);
        assertThat(scope.press(Tool.PROBE, scope.view().area().cloud().at()).accepted())
                .isFalse();
        assertThat(scope.press(Tool.FIX, scope.beside(0)).accepted()).isFalse();
        assertThat(scope.view().probesLeft()).isEqualTo(scope.view().probesGiven());
        assertThat(scope.view().fixes()).isEmpty();
    }

    @Test
    void theLastProbeLeavesOnlyTheFix() {
        Scope scope = Scope.at(1);
        while (scope.view().probesLeft() > 0) {
            scope.press(Tool.PROBE, TriangulationPlay.CURSOR_START);
        }
        assertThat(scope.view().tool()).isEqualTo(Tool.FIX);
        assertThat(scope.play
                        .act(Seat.FIRST, new TriangulationAction.Choose(Tool.PROBE))
                        .accepted())
                .isFalse();
    }

    @Test
    void everyProbeThatIsKeptScores() {
        List<Integer> scores = new ArrayList<>();
        for (int probes = 8; probes >= 4; probes--) {
            Scope scope = Scope.at(3);
            for (int probe = 0; probe < probes; probe++) {
                scope.press(Tool.PROBE, TriangulationPlay.CURSOR_START);
            }
            scope.press(Tool.FIX, scope.play.site().source());
            scope.press(Tool.FIX, scope.play.site().source());
            scores.add(scope.result().score());
        }
        assertThat(scores).isSorted().doesNotHaveDuplicates().endsWith(1000);
    }

    @Test
    void aFixJustOutsideItsRingIsANearMissAndOneFoundIsPartial() {
        Scope scope = Scope.at(3);
        for (double tolerances : List.of(0.99, 1.01)) {
            DealtBoard site = scope.play.site();
            Vec inwards = site.area().cloud().at().minus(site.source());
            scope.press(
                    Tool.FIX,
                    site.source().plus(inwards.times(tolerances * site.area().tolerance() / inwards.length())));
        }
        assertThat(scope.view().fixes())
                .extracting(TriangulationView.Fix::finding)
                .containsExactly(Finding.FOUND, Finding.WIDE);
        assertThat(scope.result().outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(scope.result().nearMiss()).isEqualTo(Message.of("triangulation.near.wide"));
        assertThat(scope.result().sideEffects()).hasSize(1);
    }

    @Test
    void runningOutOfTimeSaysSo() {
        Result result = Scope.at(3).play.stop(StopReason.TIMEOUT);
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.reason().mentions(Message.of("triangulation.missed.time")))
                .isTrue();
    }

    @Test
    void eachModifierChangesTheBoard() {
        DealtBoard plain = Scope.at(3).play.site();
        assertThat(under(ModifierType.JAMMING).reflectors())
                .hasSize(plain.reflectors().size() + 1);
        assertThat(under(ModifierType.LOW_POWER).area().reach())
                .isLessThan(plain.area().reach());
        assertThat(under(ModifierType.DAMAGE).hearing().bearingError())
                .isGreaterThan(plain.hearing().bearingError());
        assertThat(under(ModifierType.STRESS).area().tolerance())
                .isLessThan(plain.area().tolerance());
        Vec aim = TriangulationPlay.CURSOR_START;
        assertThat(plain.landing(aim, 0)).isEqualTo(aim);
        assertThat(under(ModifierType.GLITCH).landing(aim, 0).distanceTo(aim)).isGreaterThan(0.05);
    }

    private static DealtBoard under(ModifierType type) {
        return Scope.at(3, Modifier.drill(type, 1)).play.site();
    }
}
