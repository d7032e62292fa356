package dogwatch.sim.games.evasive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CourseTest {
    private static final Helm HELM = new Helm(new Vec(0.14, 0.3), new Vec(0.2, 0), new Vec(0.02, 0.03), 1);

    private static Course course(Burn first, Burn second, Burn third) {
        return HELM.course(List.of(first, second, third));
    }

    @Test
    void anEarlyBurnMovesTheEndFurtherThanALateOne() {
        Burn down = new Burn(0, 1);
        assertThat(course(down, Burn.NONE, Burn.NONE).lastLeg().to().y()).isCloseTo(0.42, within(1e-9));
        assertThat(course(Burn.NONE, Burn.NONE, down).lastLeg().to().y()).isCloseTo(0.36, within(1e-9));
    }

    @Test
    void brakingLetsACrossingRockGoBy() {
        Course coast = course(Burn.NONE, Burn.NONE, Burn.NONE);
        DriftingObject rock = new DriftingObject(0, new Vec(0.74, 0), new Vec(0, 0.1), 0.03);
        assertThat(coast.gap(rock)).isCloseTo(-0.03 - Course.SHIP_RADIUS, within(1e-9));
        assertThat(coast.nearestSeconds(rock)).isCloseTo(3, within(1e-9));
        assertThat(course(new Burn(-2, 0), Burn.NONE, Burn.NONE).gap(rock)).isPositive();
    }

    @Test
    void aCourseThatLeavesTheChartAndComesBackDoesNotReachTheGate() {
        Helm high = new Helm(new Vec(0.14, 0.05), HELM.velocity(), HELM.notch(), 1);
        Course course = high.course(List.of(new Burn(0, -2), new Burn(0, 3), new Burn(0, 3)));
        Gate gate = new Gate(course.lastLeg().to().y(), 0.05);
        assertThat(course.reaches(gate)).isFalse();
        assertThat(high.coursesTo(gate, 8)).isNotEmpty().doesNotContain(course).allMatch(other -> other.reaches(gate));
    }

    @Property(tries = 50, seed = "1")
    void theGapIsTheLeastDistanceDuringTheFlight(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Course course = HELM.course(Stream.generate(() -> new Burn(rng.nextInt(5) - 2, rng.nextInt(7) - 3))
                .limit(Helm.BURNS)
                .toList());
        DriftingObject rock = new DriftingObject(
                0,
                new Vec(rng.nextDouble(), rng.nextDouble()),
                DebrisScatter.heading(rng).times(0.1),
                0.03);
        double sampled = IntStream.rangeClosed(0, 2000)
                .mapToDouble(step -> course.seconds() * step / 2000)
                .map(seconds -> course.at(seconds).distanceTo(rock.at(seconds)))
                .min()
                .orElseThrow();
        assertThat(course.gap(rock)).isCloseTo(sampled - rock.radius() - Course.SHIP_RADIUS, within(1e-3));
    }
}
