package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The work that the director gives between incidents. */
class RoutineWorkTest {
    @Test
    void noOrderComesTwiceInAWatchThatOutlastsThemAll() {
        ShipState ship = TestWatch.crewed(TestWatch.begin(3, "duration: 4000, director: 0"), 4000);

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
