package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The work that the director gives between incidents. */
@Slow
class RoutineWorkTest {
    @ParameterizedTest
    @CsvSource({"false, optimal", "true, optimal", "false, offline"})
    void noOrderComesTwiceAndNoStationIdlesInAWatchThatOutlastsThemAll(boolean byHand, String engines) {
        // The crew are kept from mending engines that are meant to stay out.
        String keys =
                "duration: 3000, director: 0, events: {at: 1500, every: 1, outcomes: {type: 'set_status', target: 'engines', value: '%s'}}";
        ShipState ship = Shipped.crew(CrewSkills.USUAL.withByHand(byHand))
                .advance(TestWatch.begin(3, keys.formatted(engines)), 3_000_000)
                .transition()
                .state();

        List<Task> orders = ship.tasks().stream()
                .filter(task -> task.plan().id().startsWith("order~"))
                .toList();
        assertThat(orders).extracting(task -> task.plan().id()).doesNotHaveDuplicates();
        assertThat(orders)
                .filteredOn(task -> task.plan().station() == Station.ENGINEERING)
                .hasSize(24);
        assertThat(ship.posts()).allSatisfy(post -> {
            assertThat(post.longestIdleMillis()).isLessThanOrEqualTo(45_000);
            assertThat(post.playedMillis() / (double) ship.now()).isLessThanOrEqualTo(0.4);
        });
    }
}
