package dogwatch.sim.games.fishing;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CourseTest {
    /** Played through the rules, so the hook has its real speed and size, and the fish tugs at it. */
    @Property(tries = 60, seed = "7")
    @Tag("slow")
    void everyCourseCanBeSwumDownAndUp(
            @ForAll long seed,
            @ForAll FishingWater water,
            @ForAll @IntRange(min = 1, max = 5) int difficulty,
            @ForAll @IntRange(min = 1, max = 2) int anglers) {
        Trip trip = new Trip(difficulty, water, anglers, anglers, seed).cast();
        trip.until(trip.match::over, Collections.nCopies(anglers, Trip.FAIRWAY).toArray(Trip.Plan[]::new));
        assertThat(trip.haul())
                .isEqualTo(new ActivityYield(List.of(), List.of(Goods.of(Item.LEVIATHAN, anglers)), List.of()));
        assertThat(trip.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Property(tries = 30, seed = "7")
    void fishGrowWithDepthAndNothingElseIsAtTheBottom(@ForAll long seed, @ForAll FishingWater water) {
        Trip trip = new Trip(3, water, 1, 1, seed);
        double floor = trip.view().floor();
        assertThat(meanLength(trip.course.fish(floor / 2, floor, 0)))
                .isGreaterThan(meanLength(trip.course.fish(0, floor / 2, 0)));
        assertThat(trip.course.obstacles(floor - FishingView.HEIGHT, floor, 0)).isEmpty();
        assertThat(trip.course.fish(floor - FishingView.HEIGHT, floor, 0)).isEmpty();
    }

    @Test
    void deeperWatersHoldBiggerFishFartherApart() {
        List<Trip> trips = Stream.of(FishingWater.values())
                .map(water -> new Trip(3, water, 1, 1, 1))
                .toList();
        assertThat(trips)
                .extracting(trip -> FishingView.metres(trip.view().floor()))
                .containsExactly(105, 150, 210);
        assertThat(trips.stream().map(trip -> meanLength(allFish(trip))).toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(trips.stream()
                        .map(trip ->
                                (trip.view().floor() - 1100) / allFish(trip).size())
                        .toList())
                .isSorted();
    }

    @Test
    void theWaterRunsFasterWithDepthAndStopsAtTheBottom() {
        Trip trip = new Trip(3, FishingWater.KELP_TRENCH, 1, 1, 1).cast();
        List<Double> speeds = new ArrayList<>();
        for (double depth : List.of(500.0, 2000.0, 3500.0)) {
            trip.until(() -> trip.view().top() > depth, Trip.FAIRWAY);
            speeds.add(trip.view().speed());
        }
        assertThat(speeds).isSorted().doesNotHaveDuplicates();
        trip.until(Stage.BOTTOM, Trip.FAIRWAY);
        assertThat(trip.view().speed()).isZero();
        assertThat(trip.view().obstacles()).isEmpty();
        assertThat(trip.view().fish()).extracting(Fish::kind).containsExactly(Item.LEVIATHAN);
    }

    private static List<Fish> allFish(Trip trip) {
        return trip.course.fish(0, trip.view().floor(), 0);
    }

    private static double meanLength(List<Fish> fish) {
        return fish.stream().mapToInt(Fish::length).average().orElseThrow();
    }
}
